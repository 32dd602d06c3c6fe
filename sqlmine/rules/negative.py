"""Rules X => NOT y, where the two were expected to meet and met less often."""

from sqlmine.errors import LimitError
from sqlmine.itemsets import including
from sqlmine.rules import RuleMaker
from sqlmine.search import Found
from sqlmine.significance import with_fisher
from sqlmine.workspace import Table


def negative_rules(found: Found, maker: RuleMaker) -> Table:
    work, options, constraints, levels = maker.work, maker.options, maker.constraints, maker.levels
    roles = {"antecedents": "antecedent", "consequents": "consequent", "required": "require"}
    allowed = {
        name: constraints.itemsets_in(role, found) if constraints else None
        for name, role in roles.items()
    }
    singles, longest = found.levels[0], options.max_antecedent or 1
    expected = work.create(
        "expected",
        "negative/expected",
        singles=singles,
        has_context=bool(options.context),
        longest=min(longest, (options.max_length or longest + 1) - 1),
        min_count=found.encoded.min_count,
        limit=options.working_room + 1,
        **allowed,
        **found.lookup,
    )
    if expected.rows > options.working_room:
        raise LimitError(
            f"More than {options.working_room:,} negative rules would need a test. "
            "Raise min_support, or lower max_antecedent."
        )
    together = work.create(
        "together", "negative/together", expected=expected, singles=singles, **found.lookup
    )
    min_confidence = options.min_confidence and work.engine.sealed(options.min_confidence)
    lookup = including(work, found, together).lookup
    rules = work.create(
        "negative", "negative/rules", expected=expected, min_confidence=min_confidence, **lookup
    )
    rules = maker.in_context(found, rules, "-")
    if levels or "p_value" in options.extra_measures:
        rules = with_fisher(work, rules)
    if levels:
        level = work.engine.sealed(levels.for_rules(2)[2])
        rules = work.create("significant", "negative/significant", rules=rules, level=level)
    return rules

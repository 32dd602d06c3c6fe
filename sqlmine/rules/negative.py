"""Rules X => NOT y, where the two were expected to meet and met less often."""

from sqlmine.db import Table
from sqlmine.errors import LimitError
from sqlmine.rules import adjust_for_context
from sqlmine.rules.criteria import Criteria
from sqlmine.rules.significance import with_fisher
from sqlmine.search import Itemsets


def negative_rules(itemsets: Itemsets, criteria: Criteria) -> Table:
    work, options, most = itemsets.work, criteria.options, criteria.limits.max_intermediate
    allowed, longest = criteria.constraints.itemsets_in, options.max_antecedent or 1
    expected = work.create(
        "rules/negative/expected",
        itemsets=itemsets,
        longest=min(longest, (criteria.max_length or longest + 1) - 1),
        antecedents=allowed("antecedent", itemsets),
        consequents=allowed("consequent", itemsets),
        required=allowed("require", itemsets),
        limit=most + 1,
    )
    if expected.rows > most:
        raise LimitError(
            f"More than {most:,} negative rules would need a test. "
            "Raise min_support, or lower max_antecedent."
        )
    together = work.create("rules/negative/together", expected=expected, itemsets=itemsets)
    rules = work.create(
        "rules/negative/rules",
        expected=expected,
        itemsets=itemsets.including(together),
        min_confidence=options.min_confidence and work.engine.quoted(options.min_confidence),
    )
    if criteria.has_context:
        rules = adjust_for_context(rules, itemsets, criteria, "-")
    if criteria.critical_values or "p_value" in criteria.measures:
        rules = with_fisher(work, rules)
    if criteria.critical_values:
        critical = work.engine.quoted(criteria.critical_values.for_rules(2)[2])
        rules = work.create("rules/negative/significant", rules=rules, critical=critical)
    return rules

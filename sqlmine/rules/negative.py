"""Rules X => NOT y, where the two were expected to meet and met less often."""

from sqlmine.db import Table
from sqlmine.errors import LimitError
from sqlmine.rules import adjust_for_context
from sqlmine.rules.across import keep_across
from sqlmine.rules.adjust import expected_counts, sides_of
from sqlmine.rules.criteria import Criteria
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.rules.significance import quoted, with_fisher
from sqlmine.search import Itemsets
from sqlmine.search.strata import Strata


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
    if criteria.groups:
        rules = keep_across(rules, itemsets, criteria)
    if criteria.critical_values:
        rules = _significant(rules, itemsets, criteria.strata, criteria.critical_values)
    return with_fisher(work, rules) if "p_value" in criteria.measures else rules


def _significant(
    rules: Table, itemsets: Itemsets, strata: Strata, critical_values: CriticalValues
) -> Table:
    work, critical = itemsets.work, quoted(itemsets.work, critical_values.for_rules(2))
    tests = work.subquery("rules/significance/plain", rules=rules, itemsets=None)
    tests = work.create("rules/significance/promising", tests=tests, critical=critical)
    if strata.has_sizes or strata.has_customers:
        sides = sides_of(tests, itemsets)
        adjusted = work.subquery(
            "rules/negative/adjusted",
            tests=tests,
            expected=expected_counts(tests, itemsets, strata, with_least=True),
            customers=strata.by_customer(itemsets, sides) if strata.has_customers else None,
        )
        tests = work.materialize(work.union([tests, adjusted]))
    tests = with_fisher(work, tests, only_positive=True)
    return work.create("rules/significance/layered", rules=rules, tests=tests, critical=critical)

"""What basket sizes and repeat customers explain of a rule's count."""

from sqlmine.db import Table
from sqlmine.rules.criteria import Criteria
from sqlmine.search import Itemsets
from sqlmine.search.strata import Strata


def expected_counts(
    tests: Table,
    itemsets: Itemsets,
    strata: Strata,
    *,
    counts: Table | None = None,
    lost: Table | None = None,
    with_least: bool = False,
) -> Table:
    """`counts` are by band, if known. `lost` has transactions to take away from each margin.

    Among baskets of one size, items meet a little less often than `expected`. `with_least` adds
    a lower bound, for the tests in which that would be a false finding.
    """
    work = itemsets.work
    return work.create(
        "rules/expected/counts",
        tests=tests,
        counts=counts or strata.by_band(itemsets, sides_of(tests, itemsets)),
        bands=strata.bands,
        variances=strata.variances if with_least else None,
        lost=lost,
    )


def sides_of(tests: Table, itemsets: Itemsets) -> Table:
    return itemsets.work.subquery("rules/expected/sides", tests=tests)


def with_expected(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    work = itemsets.work
    tests = work.create("rules/significance/plain", rules=rules, itemsets=itemsets)
    expected = expected_counts(tests, itemsets, criteria.strata)
    return work.create("rules/expected/rules", rules=rules, expected=expected)


def customers_of(rules: Table, itemsets: Itemsets, strata: Strata) -> Table:
    return strata.by_customer(itemsets, itemsets.work.subquery("rules/wholes", rules=rules))


def with_customers(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    counts, least = customers_of(rules, itemsets, criteria.strata), criteria.options.min_customers
    return itemsets.work.create("rules/customers", rules=rules, counts=counts, min_customers=least)

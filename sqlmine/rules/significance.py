"""Keeps only productive rules. Each test must pass as it stands, and again once it is adjusted."""

from collections.abc import Callable

from sqlmine.db import Table, Workspace
from sqlmine.rules.adjust import customers_of, expected_counts
from sqlmine.rules.criteria import Criteria
from sqlmine.search import Itemsets
from sqlmine.search.strata import Strata

FOLDER = "rules/significance"


def keep_productive(
    rules: Table,
    itemsets: Itemsets,
    criteria: Criteria,
    expect: Callable[[Table, Itemsets, Strata], Table] = expected_counts,
) -> Table:
    """The rules that pass at the layered critical values, each with its `expected` count."""
    assert criteria.critical_values is not None
    work, strata = itemsets.work, criteria.strata
    critical = quoted(work, criteria.critical_values.for_rules(itemsets.longest))

    def promising(tests: Table) -> Table:
        return work.create(f"{FOLDER}/promising", tests=tests, critical=critical)

    def passing(tests: Table) -> Table:
        tests = with_fisher(work, tests, only_positive=True)
        return work.create(f"{FOLDER}/layered", rules=rules, tests=tests, critical=critical)

    # The cheapest steps come first, as each leaves fewer rules for the next.
    tests = promising(work.subquery(f"{FOLDER}/plain", rules=rules, itemsets=None))
    tests = promising(productivity_tests(work, tests, itemsets.table))
    expected = expect(tests, itemsets, strata)
    tests = promising(with_adjusted(tests, itemsets, strata, expected))
    return work.create("rules/expected/rules", rules=passing(tests), expected=expected)


def productivity_tests(work: Workspace, rules: Table, itemsets: Table) -> Table:
    return work.create(f"{FOLDER}/tests", rules=rules, itemsets=itemsets)


def with_adjusted(tests: Table, itemsets: Itemsets, strata: Strata, expected: Table) -> Table:
    """The tests, and each again with basket size and repeat orders allowed for."""
    work = itemsets.work
    customers = customers_of(tests, itemsets, strata) if strata.has_customers else None
    adjusted = work.subquery(f"{FOLDER}/adjusted", expected=expected, customers=customers)
    return work.materialize(work.union([tests, adjusted]))


def quoted(work: Workspace, critical_values: dict[int, float]) -> dict[int, str]:
    return {size: work.engine.quoted(value) for size, value in critical_values.items()}


def with_fisher(work: Workspace, rules: Table, *, only_positive: bool = False) -> Table:
    """The rows, with `fisher`: the logarithm of the upper tail, computed once for each 2x2 table.

    With `only_positive`, sides that meet no more often than by chance simply get p = 1.
    """
    tables = work.create("rules/measures/tables", rules=rules, only_positive=only_positive)
    p_values = work.create("rules/measures/fisher", tables=tables)
    tested = work.create("rules/measures/with_fisher", rules=rules, p_values=p_values)
    work.drop(tables, p_values)
    return tested

"""Keeps only productive rules, by Fisher's exact test."""

from sqlmine.db import Table, Workspace
from sqlmine.rules.criteria import Criteria
from sqlmine.search import Itemsets


def keep_productive(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    assert criteria.critical_values is not None
    work, by_size = itemsets.work, criteria.critical_values.for_rules(itemsets.longest)
    values = {
        "rules": rules,
        "critical": {size: work.engine.quoted(x) for size, x in by_size.items()},
    }
    promising = work.create("rules/significance/promising", **values)
    tests = productivity_tests(work, promising, itemsets.table)
    return work.create("rules/significance/layered", tests=tests, **values)


def productivity_tests(work: Workspace, rules: Table, itemsets: Table) -> Table:
    tests = work.create("rules/significance/tests", rules=rules, itemsets=itemsets)
    return with_fisher(work, tests, only_positive=True)


def with_fisher(work: Workspace, rules: Table, *, only_positive: bool = False) -> Table:
    """The rows, with `fisher`: the logarithm of the upper tail, computed once for each 2x2 table.

    With `only_positive`, sides that meet no more often than by chance simply get p = 1.
    """
    tables = work.create("rules/measures/tables", rules=rules, only_positive=only_positive)
    p_values = work.create("rules/measures/fisher", tables=tables)
    tested = work.create("rules/measures/with_fisher", rules=rules, p_values=p_values)
    work.drop(tables, p_values)
    return tested

"""Fisher's exact test, computed once for each distinct two-by-two table."""

from sqlmine.workspace import Table, Workspace


def with_fisher(work: Workspace, rules: Table, *, only_positive: bool = False) -> Table:
    """The rows, with `fisher`: the logarithm of the upper tail.

    With `only_positive`, sides that meet no more often than by chance simply get p = 1.
    """
    tables = work.create("tables", "measures/tables", rules=rules, only_positive=only_positive)
    p_values = work.create("p_values", "measures/fisher", tables=tables)
    tested = work.create("tested", "measures/with_fisher", rules=rules, p_values=p_values)
    work.drop(tables, p_values)
    return tested

"""Keeps the rules whose sides lie in different groups of the taxonomy."""

from sqlmine.db import Table, Workspace
from sqlmine.encode.names import ItemNames
from sqlmine.read.reader import find_column
from sqlmine.rules.criteria import Criteria
from sqlmine.search import Itemsets, Lattice, Level, Policy


def groups_in(work: Workspace, names: ItemNames, column: str) -> Table:
    depth = names.columns.index(find_column(names.columns, column, "The taxonomy"))
    values = {"lineage": names.taxonomy["lineage"], "depths": names.depths, "depth": depth}
    return work.create("rules/across/groups", **values)


def keep_across(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    values = {"rules": rules, "itemsets": itemsets, "groups": criteria.groups}
    return itemsets.work.create("rules/across/rules", **values)


class DropWithinGroup(Policy):
    """An itemset within one group makes no rule. Only the longest are no side of one either."""

    def __init__(self, groups: Table, longest: int) -> None:
        self._groups, self._longest = groups, longest

    def keep(self, lattice: Lattice, frequent: Level) -> Level:
        if frequent.size < self._longest:
            return frequent
        values = {"items": lattice.items, "groups": self._groups}
        with lattice.work.engine.joining_as_written(False):
            return frequent.filtered(lattice.work, "rules/across/level", **values)

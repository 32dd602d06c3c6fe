"""Keeps an item and its own ancestor out of one itemset, where they would say nothing."""

from itertools import combinations

from sqlmine.encode.names import ItemNames
from sqlmine.search import Lattice, Level, Policy


class DropAncestors(Policy):
    drops_supersets = True

    def keep(self, lattice: Lattice, frequent: Level) -> Level:
        if frequent.size > 2:
            return frequent
        work, names = lattice.work, lattice.transactions.names
        values = {
            "lineage": names.taxonomy["lineage"],
            "depths": list(combinations(names.depths, 2)),
        }
        with work.engine.joining_as_written(False):
            return frequent.filtered(work, "methods/unrelated_pairs", items=lattice.items, **values)


def taxonomy_policies(names: ItemNames) -> tuple[Policy, ...]:
    return (DropAncestors(),) if len(names.depths) > 1 else ()

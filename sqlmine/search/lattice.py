"""The tree of frequent itemsets, a table per level: join, prune and store."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from sqlmine.encode import Encoded
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True, eq=False)
class Level(Table):
    """Frequent itemsets of one size. sql/search/level.sql describes the columns."""

    size: int = 1
    parents: "Level | None" = None


@dataclass(frozen=True)
class Share:
    """One of several parts into which a large piece of work is cut."""

    number: int = 0
    of: int = 1


class Pruning(IntEnum):
    """Which of a candidate's subsets are looked up before it is counted."""

    NONE = 0
    NEAREST_SUBSET = 1
    EVERY_SUBSET = 2


def shares(count: int) -> list[Share]:
    return [Share(number, count) for number in range(count)]


class Lattice:
    def __init__(self, work: Workspace, encoded: Encoded) -> None:
        self.work = work
        self.encoded = encoded
        self.levels: list[Level] = []

    @property
    def keeps_all_frequent(self) -> bool:
        """Whether an itemset that is sure to be frequent is sure to be in the lattice."""
        return not self.encoded.kin

    def candidates(self, level: Level, share: Share, pruning: Pruning) -> Table:
        """Join siblings, and prune those with a subset that is not frequent."""
        if self.encoded.kin:
            # Only pairs are checked for kin. Pruning keeps out the itemsets that hold such a pair.
            pruning = max(pruning, Pruning.NEAREST_SUBSET)
        return self.work.create(
            f"candidates_{level.size + 1}",
            "search/candidates",
            level=level,
            share=share,
            pruning=pruning,
            salt=self.encoded.salt,
        )

    def add_level(self, parents: Level | None, counter: str, **values: Any) -> Level:
        """Store what the `counter` template finds frequent among the children of `parents`."""
        size = parents.size + 1 if parents else 1
        table = self.work.create(
            f"level_{size}",
            "search/level",
            counter=counter,
            size=size,
            parents=parents,
            items=self.levels[0] if parents else self.encoded.items,
            transactions=self.encoded.transactions,
            min_count=self.encoded.min_count,
            lines=self.encoded.lines,
            kin=self.encoded.kin,
            **values,
        )
        self.levels.append(Level(table.sql, table.rows, size, parents))
        return self.levels[-1]

    def all_item_counts(self) -> Table:
        """Like level 1, but with no threshold."""
        encoded = self.encoded
        return self.work.create(
            "item_counts",
            "encode/highest_support",
            lines=encoded.lines,
            segments=encoded.segments,
            transactions=encoded.transactions,
        )

    def itemsets(self) -> Table:
        return self.work.create(
            "itemsets", "search/itemsets", levels=self.levels, lines=self.encoded.lines
        )

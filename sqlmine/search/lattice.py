"""The tree of frequent itemsets, a table per level: join, prune and store."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from typing import Any

from sqlmine.encode import Encoded, Thresholds
from sqlmine.workspace import Table, Workspace

ITEMSETS_WORTH_A_LOOK = 1000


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


Rise = Callable[["Lattice"], tuple[Thresholds, Thresholds]]
"""Gives the thresholds for these levels, which may have risen, and those for longer itemsets."""
Admit = Callable[[Level, Table], Table]
"""Narrows a level's candidates. It must admit every subset of what it admits."""


class Lattice:
    def __init__(
        self,
        work: Workspace,
        encoded: Encoded,
        *,
        only_generators: bool = False,
        rise: Rise | None = None,
        admit: Admit | None = None,
    ) -> None:
        self.work = work
        self.encoded = encoded
        self.admit = admit
        self.levels: list[Level] = []
        self.counted: list[Level] = []
        self._only_generators, self._rise, self._rose_at = only_generators, rise, 0

    @property
    def needs_whole_levels(self) -> bool:
        """Whether a level must be complete before the next one starts."""
        return self._only_generators or bool(self._rise)

    @property
    def keeps_all_frequent(self) -> bool:
        """Whether an itemset that is sure to be frequent is sure to be in the lattice."""
        return not (self.encoded.kin or self.admit or self.needs_whole_levels)

    def candidates(self, level: Level, share: Share, pruning: Pruning) -> Table:
        """Join siblings, and prune those with a subset that is not frequent."""
        if self.encoded.kin or self._only_generators:
            # Counting would not rule out the supersets of kin, nor those of what is no generator.
            pruning = max(pruning, Pruning.NEAREST_SUBSET)
        table = self.work.create(
            f"candidates_{level.size + 1}",
            "search/candidates",
            level=level,
            share=share,
            pruning=pruning,
            salt=self.encoded.salt,
        )
        if not self.admit:
            return table
        admitted = self.admit(level, table)
        self.work.drop(table)
        return admitted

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
            kin=self.encoded.kin,
            **{"lines": self.encoded.lines} | values,
        )
        level = Level(table.sql, table.rows, size, parents)
        if self._only_generators and parents:
            self.counted.append(level)
            level = self._filtered(
                level,
                "condensed/generators",
                salt=self.encoded.salt,
                segments=self.encoded.segments,
            )
        self.levels.append(level)
        return level

    def raise_floor(self) -> Level:
        """Drop what has fallen under the floor. Give what of the last level is worth extending."""
        itemsets = sum(level.rows for level in self.levels)
        # Each look costs more than the last, so it waits until the itemsets have doubled.
        if self._rise and itemsets >= max(2 * self._rose_at, ITEMSETS_WORTH_A_LOOK):
            with self.work.engine.joining_as_written(False):
                floor, longer = self._rise(self)
            raised = partial(self._filtered, template="best/raised", longer=longer)
            self.encoded = self.encoded.at(longer)
            self.levels = [raised(level, floor=floor) for level in self.levels]
            self._rose_at = sum(level.rows for level in self.levels)
            return raised(self.levels[-1], floor=longer)
        return self.levels[-1]

    def _filtered(self, level: Level, template: str, **values: Any) -> Level:
        table = self.work.create(f"level_{level.size}", template, level=level, **values)
        return replace(level, sql=table.sql, rows=table.rows)

    def itemsets(self) -> Table:
        return self.work.create(
            "itemsets", "search/itemsets", levels=self.levels, lines=self.encoded.lines
        )

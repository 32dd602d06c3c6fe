"""The frequent itemsets that have been found so far, as a table for each level."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Self

from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions
from sqlmine.search.itemsets import Itemsets, highest_counts
from sqlmine.search.monitor import LevelStats
from sqlmine.search.thresholds import Thresholds


@dataclass(frozen=True, eq=False)
class Level(Table):
    """Frequent itemsets of one size. sql/search/level.sql describes the columns."""

    size: int = 1
    parents: "Level | None" = None

    def filtered(self, work: Workspace, template: str, /, **values: Any) -> Self:
        table = work.create(template, level=self, **values)
        return replace(self, sql=table.sql, rows=table.rows)


class Pruning(IntEnum):
    """Which of a candidate's subsets are looked up before it is counted."""

    NONE = 0
    NEAREST_SUBSET = 1
    EVERY_SUBSET = 2


class Lattice:
    def __init__(
        self, work: Workspace, transactions: Transactions, thresholds: Thresholds, salt: int
    ) -> None:
        self.work, self.transactions, self.thresholds = work, transactions, thresholds
        self.levels: list[Level] = []
        self._salt, self._highest_counts = salt, Table("")
        # The candidates of level 1, numbered from the most popular down.
        self.items = work.create(
            "search/items", line_counts=transactions.line_counts, thresholds=thresholds, salt=salt
        )

    def join_and_prune(self, level: Level, pruning: Pruning, batch: int, batches: int) -> Table:
        values = {"level": level, "pruning": pruning, "batch": batch, "batches": batches}
        return self.work.create("search/candidates", **values)

    def frequent_children(self, parents: Level | None, count_template: str, **values: Any) -> Level:
        """The next level: what the template finds frequent."""
        size = parents.size + 1 if parents else 1
        table = self.work.create(
            "search/level",
            count_template=count_template,
            size=size,
            parents=parents,
            items=self.levels[0] if parents else self.items,
            min_count=self.thresholds.lowest,
            **{"lines": self.transactions.lines} | values,
        )
        return Level(table.sql, table.rows, size, parents)

    def start_with(self, items: Level) -> Level:
        self.levels.append(items)
        # Where nothing is frequent, the summary still says how near the commonest item came.
        self._highest_counts = (
            items if items.rows > 0 else highest_counts(self.work, self.transactions)
        )
        return items

    def itemsets(
        self, algorithm: str = "", stats: Sequence[LevelStats] = (), notes: Sequence[str] = ()
    ) -> Itemsets:
        """All of the levels, in one table."""
        sizes = defaultdict[int, int](int)
        for level in self.levels:
            sizes[level.size] += level.rows
        return Itemsets(
            work=self.work,
            table=self.work.create("search/itemsets/itemsets", levels=self.levels),
            sizes=dict(sizes),
            singles=self.levels[0],
            pairs=[level for level in self.levels if level.size == 2],
            items=self.items,
            transactions=self.transactions,
            thresholds=self.thresholds,
            highest_counts=self._highest_counts,
            salt=self._salt,
            algorithm=algorithm,
            stats=stats,
            notes=notes,
        )

"""What a search finds: itemsets with their counts, and the means to count others."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions
from sqlmine.errors import Error
from sqlmine.search.cover import Cover, positions_of
from sqlmine.search.monitor import LevelStats
from sqlmine.search.thresholds import Thresholds

SALTS = 4

Answer = TypeVar("Answer")


class CollisionError(Exception):
    """Two itemsets have one id."""


@dataclass(frozen=True)
class Itemsets:
    work: Workspace
    table: Table
    """Every itemset whose count can be looked up."""
    sizes: Mapping[int, int]
    """How many of them have each size."""
    singles: Table
    pairs: Sequence[Table]
    """Levels 1 and 2."""
    items: Table
    """Each item's name and numbers."""
    transactions: Transactions
    thresholds: Thresholds
    highest_counts: Table
    salt: int
    algorithm: str
    stats: Sequence[LevelStats]
    notes: Sequence[str]
    listed: Table | None = None
    """The itemsets to publish and to split into rules, if not all."""

    def __str__(self) -> str:
        return self.table.sql

    @property
    def longest(self) -> int:
        return max((size for size, count in self.sizes.items() if count), default=1)

    def cover(self, sought: Table, longest: int, positions: Table | None = None) -> Cover:
        positions = positions or positions_of(self.work, self.transactions)
        return Cover(self.work, self.transactions.lines, positions, self.items, sought, longest)

    def including(self, others: Table, *, is_counted: bool = False) -> Self:
        """The same, but with these itemsets too, frequent or not."""
        work = self.work
        distinct = work.create("search/itemsets/distinct", others=others, is_counted=is_counted)
        new = work.create("search/itemsets/unknown", others=distinct, known=self)
        if not new.rows:
            return self
        if not is_counted:
            counts = self.cover(new, max(sizes_of(work, new))).counts()
            new = work.subquery("search/itemsets/counted", itemsets=new, counts=counts)
        table = work.materialize(work.union([self.table, new]))
        included = replace(self, table=table, sizes=sizes_of(work, table))
        included.require_distinct_ids()
        return included

    def recounted(self, transactions: Transactions, thresholds: Thresholds) -> Self:
        """The same itemsets, counted in other transactions."""
        highest = highest_counts(self.work, transactions)
        moved = replace(
            self, transactions=transactions, thresholds=thresholds, highest_counts=highest
        )
        counts = moved.cover(self.table, self.longest).counts()
        values = {"itemsets": self, "counts": counts, "thresholds": thresholds}
        return replace(moved, table=self.work.create("search/itemsets/recounted", **values))

    def narrowed_to(self, listed: Table) -> Self:
        """The same, but with only these itemsets to publish, and the items and pairs in them."""
        values = {"itemsets": self, "listed": listed}
        singles, pairs = (
            self.work.create(f"search/itemsets/{part}", **values) for part in ("singles", "pairs")
        )
        return replace(self, listed=listed, singles=singles, pairs=[pairs])

    def require_distinct_ids(self) -> None:
        self.work.fail_if_any(lambda row: CollisionError(), "search/collisions", itemsets=self)


def with_distinct_ids(attempt: Callable[[int], Answer]) -> Answer:
    """Itemsets' ids are salted 64-bit hashes. Among 20 million, two are the same about once in
    100,000 runs. That is detected, and the attempt is made again with another salt.
    """
    for salt in range(SALTS):
        with suppress(CollisionError):
            return attempt(salt)
    raise Error(f"Itemset keys collided {SALTS} times: this engine's hash function is too weak.")


def sizes_of(work: Workspace, itemsets: Table) -> dict[int, int]:
    rows = work.fetch("search/itemsets/sizes", itemsets=itemsets)
    return {int(row["size"]): int(row["itemsets"]) for row in rows}


def highest_counts(work: Workspace, transactions: Transactions) -> Table:
    """Holds the count of each segment's commonest item, frequent or not."""
    values = {"lines": transactions.lines, "line_counts": transactions.line_counts}
    return work.create("search/highest_counts", **values)

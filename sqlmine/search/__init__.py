"""Finds the frequent itemsets, level by level."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from sqlmine.encode import Encoded, Thresholds
from sqlmine.errors import Error
from sqlmine.options import Options
from sqlmine.search.lattice import Lattice, Level
from sqlmine.search.levels import search_levels
from sqlmine.search.opening import open_search
from sqlmine.search.tally import Tally
from sqlmine.summary import LevelStats
from sqlmine.workspace import Table, Workspace

__all__ = ["Found", "Lattice", "Tally", "Thresholds", "search", "with_distinct_keys"]

SALTS = 4

Outcome = TypeVar("Outcome")


class CollisionError(Exception):
    """Two itemsets have one key."""


@dataclass(frozen=True)
class Found:
    encoded: Encoded
    levels: list[Level]
    counted: list[Level]
    """In a search for generators, the frequent candidates from which those were picked."""
    itemsets: Table
    """All whose counts can be looked up."""
    sizes: dict[int, int]
    """How many of them have each size."""
    first_levels: list[Level]
    """The items and pairs to publish."""
    item_counts: Table
    """Holds the highest count of any item, even where none is frequent."""
    algorithm: str = ""
    stats: list[LevelStats] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    listed: Table | None = None
    """The itemsets to publish and to split into rules, if not all."""
    basis: Table | None = None
    """The rules, where they do not come from splitting."""

    @classmethod
    def in_lattice(cls, lattice: Lattice, item_counts: Table, **others: Any) -> Self:
        sizes: dict[int, int] = {}
        for level in lattice.levels:
            sizes[level.size] = sizes.get(level.size, 0) + level.rows
        pairs = [level for level in lattice.counted or lattice.levels if level.size == 2]
        levels, first_levels = list(lattice.levels), [lattice.levels[0], *pairs]
        itemsets = lattice.itemsets()
        return cls(
            lattice.encoded,
            levels,
            lattice.counted,
            itemsets,
            sizes,
            first_levels,
            item_counts,
            **others,
        )

    @property
    def longest(self) -> int:
        return max((size for size, count in self.sizes.items() if count), default=1)

    @property
    def lookup(self) -> dict[str, Any]:
        """What a template needs in order to find any itemset's count, and its N."""
        return {
            "itemsets": self.itemsets,
            "segments": self.encoded.segments,
            "transactions": self.encoded.transactions,
            "salt": self.encoded.salt,
        }


def search(
    lattice: Lattice, options: Options, tally: Tally, has_read: Callable[[], object]
) -> Found:
    """`has_read` is called once the search needs the lines no more."""
    work = lattice.work
    opening = open_search(lattice, options, tally)
    items = lattice.levels[0]
    item_counts = items if items.rows else lattice.encoded.prepared.highest_counts(work)
    has_read()
    with work.engine.joining_as_written():
        search_levels(lattice, opening, tally, options.max_length)
        facts = {"algorithm": opening.counter.name, "stats": tally.levels, "remarks": tally.remarks}
        found = Found.in_lattice(lattice, item_counts, **facts)
    require_distinct_keys(work, found.itemsets)
    return found


def with_distinct_keys(attempt: Callable[[int], Outcome]) -> Outcome:
    """Itemsets are keyed by salted 64-bit hashes. Among 20 million, two share a key about once in
    100,000 runs. That is detected, and the attempt is made again with another salt.
    """
    for salt in range(SALTS):
        with suppress(CollisionError):
            return attempt(salt)
    raise Error(f"Itemset keys collided {SALTS} times: this engine's hash function is too weak.")


def require_distinct_keys(work: Workspace, itemsets: Table) -> None:
    if work.fetch("search/collisions", itemsets=itemsets)[0]["collisions"]:
        raise CollisionError

"""Finds the frequent itemsets, level by level."""

import time
from dataclasses import dataclass

from sqlmine.encode import Encoded, encode, prepare
from sqlmine.errors import Error
from sqlmine.options import Options
from sqlmine.remarks import suspect_items
from sqlmine.search.lattice import Lattice, Level
from sqlmine.search.levels import search_levels
from sqlmine.search.opening import open_search
from sqlmine.search.tally import Tally
from sqlmine.source import Source
from sqlmine.summary import LevelStats, Progress
from sqlmine.workspace import Table, Workspace

SALTS = 4


@dataclass(frozen=True)
class Found:
    encoded: Encoded
    levels: list[Level]
    itemsets: Table
    item_counts: Table
    """Holds the highest count of any item, even where none is frequent."""
    algorithm: str
    stats: list[LevelStats]
    remarks: list[str]

    @property
    def longest(self) -> int:
        return max(level.size for level in self.levels)


def find_itemsets(
    work: Workspace, source: Source, options: Options, progress: Progress | None
) -> Found:
    # Itemsets are keyed by 64-bit hashes. Among 20 million, two share a key about once in
    # 100,000 runs. That is always detected, and the search starts again with other keys.
    for salt in range(SALTS):
        found = _search(work, source, options, progress, salt)
        if not work.fetch("search/collisions", itemsets=found.itemsets)[0]["collisions"]:
            return found
    raise Error(f"Itemset keys collided {SALTS} times: this engine's hash function is too weak.")


def _search(
    work: Workspace, source: Source, options: Options, progress: Progress | None, salt: int
) -> Found:
    started = time.perf_counter()
    with work.engine.snapshot():
        prepared = prepare(work, source, options)
        tally = Tally(options, progress, prepared.advice, started)
        lattice = Lattice(work, encode(work, prepared, salt))
        opening = open_search(lattice, options, tally)
        item_counts = lattice.levels[0] if lattice.levels[0].rows else lattice.all_item_counts()
    suspects = suspect_items(work, lattice.encoded, lattice.levels[0])
    with work.engine.joining_as_written():
        search_levels(lattice, opening, tally, options.max_length)
        itemsets = lattice.itemsets()
    return Found(
        lattice.encoded,
        lattice.levels,
        itemsets,
        item_counts,
        opening.counter.name,
        tally.levels,
        [*suspects, *tally.remarks],
    )

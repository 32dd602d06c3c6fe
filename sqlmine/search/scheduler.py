"""Hands the level loop its work in batches that fit in memory, and frees what is done with."""

import math
from dataclasses import dataclass

from sqlmine.db import Table
from sqlmine.search.counters import State
from sqlmine.search.estimate import Estimate
from sqlmine.search.lattice import Lattice, Level, Pruning
from sqlmine.search.monitor import Monitor
from sqlmine.search.policy import Policies

# A level that is larger than either is cut into batches, each searched to its full depth in turn.
CANDIDATES_PER_BATCH = 8_000_000
BYTES_PER_BATCH = 2**27


@dataclass(frozen=True)
class Batch:
    """Some of a level's classes, to be extended by one item."""

    level: Level
    state: State
    pruning: Pruning
    state_itemsets: float
    """About how many itemsets the state will describe once it is projected onto this batch."""
    number: int = 0
    of: int = 1
    candidates: int | None = None
    """Before pruning, where that was estimated."""


class Scheduler:
    def __init__(
        self, lattice: Lattice, policy: Policies, monitor: Monitor, max_length: int | None
    ) -> None:
        self.monitor, self.max_length = monitor, max_length
        self._lattice, self._work, self._policy = lattice, lattice.work, policy
        self._pending: list[Batch] = []
        self._states: set[State] = set()

    def next_batch(self) -> Batch | None:
        needed = {table for batch in self._pending for table in (batch.state, batch.state.initial)}
        self._work.drop(*self._states - needed)
        self._states &= needed
        complete = self._pending[0].level.size if self._pending else len(self.monitor.levels)
        self.monitor.report(complete)
        return self._pending.pop() if self._pending else None

    def record(self, batch: Batch, candidates: Table, frequent: int) -> None:
        if joined := batch.candidates or candidates.rows:
            self.monitor.add(batch.level.size + 1, joined, candidates.rows, frequent)
        self._work.drop(candidates)

    def estimate(self, level: Level) -> Estimate:
        """Stops the run if what follows the level is too large."""
        estimate = Estimate.of(self._work, level, self.max_length)
        if self._policy.keeps_all_frequent:
            self.monitor.expect_itemsets(level.size + 1, estimate.certain)
        self.monitor.expect_candidates(level.size + 1, estimate.candidates)
        return estimate

    def add(
        self,
        level: Level,
        state: State,
        after: Batch | None = None,
        estimate: Estimate | None = None,
    ) -> None:
        """Queue the level to be extended. It was counted in the batch `after`."""
        self._states.add(state)
        if level.size == self.max_length or level.rows in (0, 1):
            return
        counter, pruning = state.counter, after.pruning if after else state.counter.pruning
        if self._policy.drops_supersets:
            pruning = max(pruning, Pruning.NEAREST_SUBSET)
        if after and after.of > 1:
            # Other subsets may lie in other batches. The nearest has the same grandparent.
            pruning = min(pruning, Pruning.NEAREST_SUBSET)
        if not self._work.is_live or counter.is_light(level, state):
            self._pending.append(Batch(level, state, pruning, level.rows))
            return

        estimate = estimate or self.estimate(level)
        itemsets = described = after.state_itemsets if after else self._described_by(state)
        state_rows = 0.0
        if counter.is_behind(state, level):
            itemsets = estimate.classes if counter.levels_behind else level.rows
            # An itemset takes no more rows than its parent did, nor more than it has transactions.
            state_rows = min(estimate.occurrences, state.rows * itemsets / max(described, 1))
        count = self._batch_count(level, estimate.candidates, state_rows * 8 * (counter.words + 3))
        for number in range(count):
            candidates = (estimate.candidates + number) // count
            self._pending.append(
                Batch(level, state, pruning, itemsets / count, number, count, candidates)
            )

    def _described_by(self, first_state: State) -> int:
        return self._lattice.levels[first_state.size - 1].rows if first_state.size else 1

    def _batch_count(self, level: Level, candidates: int, state_bytes: float) -> int:
        # Level 1 is a single class, which cannot be cut.
        if level.size == 1 or self._policy.needs_whole_levels or not candidates:
            return min(candidates, 1)
        return math.ceil(max(candidates / CANDIDATES_PER_BATCH, state_bytes / BYTES_PER_BATCH))

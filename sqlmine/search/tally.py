"""Keeps the score of a search: reports each level, and stops a run that would explode."""

import time
from dataclasses import replace

from sqlmine.errors import LimitError
from sqlmine.options import Options
from sqlmine.summary import LevelStats, Progress

CANDIDATES_PER_RESULT = 100


class Tally:
    def __init__(
        self, options: Options, progress: Progress | None, advice: str | None, started: float
    ) -> None:
        self.levels: list[LevelStats] = []
        self.remarks: list[str] = []
        self._max_results = options.max_results if options.lists_all else options.working_room
        self._most_candidates = CANDIDATES_PER_RESULT * options.working_room
        self._advice = advice or (
            "Raise min_support or min_count, or set max_length or max_transaction_size."
        )
        self._progress = progress
        self._reported = 0
        self._clock = started

    def add(self, size: int, candidates: int, counted: int, frequent: int) -> None:
        """Record a level, or a share of one."""
        if size > len(self.levels):
            self.levels.append(LevelStats(size, 0, 0, 0, 0.0))
        before, started, self._clock = self.levels[size - 1], self._clock, time.perf_counter()
        self.levels[size - 1] = replace(
            before,
            candidates=before.candidates + candidates,
            pruned=before.pruned + candidates - counted,
            frequent=before.frequent + frequent,
            seconds=round(before.seconds + self._clock - started, 4),
        )
        self.expect(size, 0)

    def report(self, complete_up_to: int) -> None:
        for level in self.levels[self._reported : complete_up_to]:
            self._reported = level.size
            if self._progress:
                self._progress(level)

    def expect(self, size: int, itemsets: int) -> None:
        """Fail now if this many more itemsets would be too many."""
        total = itemsets + sum(level.frequent for level in self.levels)
        if total > self._max_results:
            self.refuse(
                size,
                f"there are at least {min(total, 10**18):,} frequent itemsets, "
                f"and max_results is {self._max_results:,}",
            )

    def expect_candidates(self, size: int, candidates: int) -> None:
        if candidates > self._most_candidates:
            self.refuse(
                size,
                f"it has {candidates:,} candidates, and the limit is {self._most_candidates:,}",
            )

    def refuse(self, size: int, reason: str) -> None:
        raise LimitError(f"Stopped at level {size}: {reason}. {self._advice}")

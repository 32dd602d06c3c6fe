"""Reports each level of a search, and stops one that would explode."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn, Self

from sqlmine.errors import LimitError
from sqlmine.options import groups

CANDIDATES_PER_ITEMSET = 100
USUAL_ADVICE = "Raise min_support or min_count, or set max_length or max_transaction_size."


@dataclass(frozen=True)
class LevelStats:
    """The search for the itemsets of one size."""

    size: int
    candidates: int
    """Itemsets that might have been frequent."""
    pruned: int
    """Candidates that were ruled out without being counted."""
    frequent: int
    seconds: float


Progress = Callable[[LevelStats], None]


@dataclass(frozen=True)
class Limits:
    max_output: int
    """The most itemsets, or rules, that a stage may give."""
    max_intermediate: int
    """The most that it may hold on the way."""

    @classmethod
    def of(cls, options: groups.SearchOptions, *, keeps_all: bool) -> Self:
        """`keeps_all` is whether all that the stage gives is a result."""
        held = max(options.max_results, groups.DEFAULT_MAX_RESULTS)
        return cls(options.max_results if keeps_all else held, held)


class Monitor:
    def __init__(
        self, limits: Limits, advice: str | None, progress: Progress | None, started: float
    ) -> None:
        self.levels: list[LevelStats] = []
        self.notes: list[str] = []
        self._limits, self._advice, self._progress = limits, advice or USUAL_ADVICE, progress
        self._reported, self._clock = 0, started

    def add(self, size: int, candidates: int, counted: int, frequent: int) -> None:
        """Record a level, or a batch of one."""
        if size > len(self.levels):
            self.levels.append(LevelStats(size, 0, 0, 0, 0.0))
        before, started, self._clock = self.levels[size - 1], self._clock, time.perf_counter()
        self.levels[size - 1] = LevelStats(
            size,
            candidates=before.candidates + candidates,
            pruned=before.pruned + candidates - counted,
            frequent=before.frequent + frequent,
            seconds=round(before.seconds + self._clock - started, 4),
        )
        self.expect_itemsets(size, 0)

    def report(self, complete_up_to: int) -> None:
        for level in self.levels[self._reported : complete_up_to]:
            self._reported = level.size
            if self._progress:
                self._progress(level)

    def expect_itemsets(self, size: int, more: int, *, are_kept: bool = True) -> None:
        """Fail now if this many more would be too many."""
        total = more + sum(level.frequent for level in self.levels)
        if total > (most := self._limits.max_output if are_kept else self._limits.max_intermediate):
            found = f"{min(total, 10**18):,} frequent itemsets"
            self.refuse(size, f"there are at least {found}, and max_results is {most:,}")

    def expect_candidates(self, size: int, candidates: int) -> None:
        if candidates > (most := CANDIDATES_PER_ITEMSET * self._limits.max_intermediate):
            self.refuse(size, f"it has {candidates:,} candidates, and the limit is {most:,}")

    def refuse(self, size: int, reason: str) -> NoReturn:
        raise LimitError(f"Stopped at level {size}: {reason}. {self._advice}")

"""The best N rules with no threshold given: branch and bound, as in OPUS.

The N-th best rule so far sets a floor, because no itemset with a lower count can make a better one.
The floor rises after each level. Until there are N rules there is none, so the search first tries a
high count, and lowers that in rounds until it meets the floor.
"""

import math
from dataclasses import replace

from sqlmine.db import Table
from sqlmine.methods.job import Found, Job
from sqlmine.rules import derive_rules
from sqlmine.search import Itemsets, Lattice, Level, Policy, Thresholds

ADVICE = "The best rules so far set too low a floor. Give max_length or min_count."
TRIALS_FALL_BY = 4
# Enough items for their pairs to make several times the rules that are wanted.
ITEMS_PER_ROOT = 4
ITEMSETS_WORTH_A_LOOK = 1000


def mine_top(job: Job) -> Found:
    floor, quiet = Floor(job), replace(job.search, progress=None)
    while True:
        itemsets = quiet.run(job.transactions, floor.thresholds(), floor)
        best = floor.rise(itemsets)
        if not floor.lower_trial():
            break
    if job.search.progress:
        for level in itemsets.stats:
            job.search.progress(level)
    return replace(itemsets, thresholds=floor.thresholds()), best


class Floor(Policy):
    needs_whole_levels = needs_true_counts = True

    def __init__(self, job: Job) -> None:
        self._work, self._criteria, self._max_length = job.work, job.criteria, job.search.max_length
        self._stated = replace(job.thresholds, advice=job.thresholds.advice or ADVICE)
        self._divisor, self._itemsets_at_last_rise = 2, 0
        critical_values = job.criteria.critical_values
        self._floors = self._work.create(
            "methods/top/start",
            line_counts=job.search.narrowed(job.transactions).line_counts,
            thresholds=job.thresholds,
            # One transaction makes no rule of positive leverage.
            least_counts=critical_values.least_counts() if critical_values else {2: 1},
            items=math.ceil(ITEMS_PER_ROOT * math.sqrt(job.options.top or 1)),
        )

    def extend(self, lattice: Lattice, level: Level) -> Level:
        """Raise the floor, and drop what has fallen under it."""
        itemsets = sum(each.rows for each in lattice.levels)
        # Each look costs more than the last, so it waits until the itemsets have doubled.
        is_due = itemsets >= max(2 * self._itemsets_at_last_rise, ITEMSETS_WORTH_A_LOOK)
        if not is_due or level.size == self._max_length or level.rows < 2:
            return level
        with self._work.engine.joining_as_written(False):
            self.rise(lattice.itemsets())
            own, lattice.thresholds = self.thresholds(), self.thresholds(is_longer=True)

        def above(level: Level, floor: Thresholds) -> Level:
            return level.filtered(
                self._work, "methods/top/raised", floor=floor, longer=lattice.thresholds
            )

        lattice.levels = [above(each, own) for each in lattice.levels]
        self._itemsets_at_last_rise = sum(each.rows for each in lattice.levels)
        return above(lattice.levels[-1], lattice.thresholds)

    def rise(self, itemsets: Itemsets) -> Table:
        """Gives the best rules so far."""
        options, best = self._criteria.options, derive_rules(itemsets, self._criteria, self._floors)
        values = {"rules": best, "floors": self._floors, "top": options.top}
        self._floors = self._work.create("methods/top/floors", rank_by=options.ranking, **values)
        return best

    def thresholds(self, *, is_longer: bool = False) -> Thresholds:
        """For this round. With `is_longer`, for itemsets longer than the last best rules."""
        values = {"floors": self._floors, "divisor": self._divisor, "is_longer": is_longer}
        table = self._work.subquery("methods/top/trial", thresholds=self._stated, **values)
        return self._stated.moved_to(self._work, table)

    def lower_trial(self) -> bool:
        """Start another round, unless the last one went down to the floor."""
        if not self._work.fetch(
            "methods/top/unsettled", floors=self._floors, divisor=self._divisor
        ):
            return False
        self._divisor, self._itemsets_at_last_rise = self._divisor * TRIALS_FALL_BY, 0
        return True

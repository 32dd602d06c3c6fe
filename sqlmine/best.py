"""The best N rules with no threshold given: branch and bound, as in OPUS.

The N-th best rule so far sets a floor, because no itemset with a lower count can make a better one.
The floor rises after each level. Until there are N rules there is none, so the search first tries a
high count, and lowers that in rounds until it meets the floor.
"""

import math
from dataclasses import replace

from sqlmine.encode import Prepared
from sqlmine.finder import Finder, Scope
from sqlmine.rules import RuleMaker
from sqlmine.search import Found, Lattice, Thresholds
from sqlmine.workspace import Table

TRIALS_FALL_BY = 4
# Enough items for their pairs to make several times the rules that are wanted.
ITEMS_PER_ROOT = 4


class Floor:
    def __init__(self, maker: RuleMaker, prepared: Prepared) -> None:
        self._work, self._options, self._segments = maker.work, maker.options, prepared.segments
        self._divisor = 2
        self.table = maker.work.create(
            "floors",
            "best/start",
            line_counts=prepared.line_counts,
            transactions=prepared.totals.transactions,
            # One transaction makes no rule of positive leverage.
            least_counts=maker.levels.least_counts() if maker.levels else {2: 1},
            items=math.ceil(ITEMS_PER_ROOT * math.sqrt(maker.options.top or 1)),
            **vars(prepared.totals.thresholds),
        )

    def rise(self, best: Table) -> None:
        values = {"top": self._options.top, "rank_by": self._options.ranking}
        self.table = self._work.create(
            "floors", "best/floors", rules=best, floors=self.table, **values
        )

    def thresholds(self, *, is_longer: bool = False) -> Thresholds:
        """For this round. With `is_longer`, for itemsets longer than the last best rules."""
        segments, values = self._segments, self._round(is_longer)
        if segments:
            table = self._work.create("trials", "best/trial", segments=segments, **values)
            segments = replace(segments, sql=table.sql)
        [row] = self._work.fetch("best/trial", segments=None, **values)
        return Thresholds(int(row["lowest"]), segments)

    def lower_trial(self) -> bool:
        """Start another round, unless the last one went down to the floor."""
        [row] = self._work.fetch("best/trial", segments=None, **self._round(is_longer=False))
        self._divisor *= TRIALS_FALL_BY if row["unsettled"] else 1
        return bool(row["unsettled"])

    def _round(self, is_longer: bool) -> dict[str, object]:
        return {"floors": self.table, "divisor": self._divisor, "is_longer": is_longer}


def best_rules(scope: Scope, finder: Finder, maker: RuleMaker) -> tuple[Found, Table]:
    work, floor = maker.work, Floor(maker, scope.searched)

    def best_of(found: Found) -> Table:
        return maker.chosen(found, maker.confident(found, floor.table).stored(work, found))

    def rise(lattice: Lattice) -> tuple[Thresholds, Thresholds]:
        floor.rise(best_of(Found.in_lattice(lattice, lattice.levels[0])))
        return floor.thresholds(), floor.thresholds(is_longer=True)

    quiet = replace(finder, progress=None)
    while True:
        found = quiet.find(scope, floor.thresholds(), rise)
        best = best_of(found)
        floor.rise(best)
        if not floor.lower_trial():
            break
    if finder.progress:
        for level in found.stats:
            finder.progress(level)
    return replace(found, encoded=found.encoded.at(floor.thresholds())), best

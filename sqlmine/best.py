"""The best N rules with no threshold given: branch and bound, as in OPUS.

The N-th best rule so far sets a floor, because no itemset with a lower count can make a better one.
The floor rises after each level. Until there are N rules there is none, so the search first tries a
high count, and lowers that in rounds until it meets the floor.
"""

import math
from dataclasses import replace

from sqlmine.encode import Prepared
from sqlmine.finder import Finder, Scope
from sqlmine.options import Options
from sqlmine.rules import RuleMaker
from sqlmine.search import Found, Lattice, Thresholds
from sqlmine.workspace import Table, Workspace

TRIALS_FALL_BY = 4
# Enough items for their pairs to make several times the rules that are wanted.
ITEMS_PER_ROOT = 4


class Floor:
    def __init__(
        self, work: Workspace, prepared: Prepared, options: Options, least_count: int
    ) -> None:
        assert options.top is not None
        self._work, self._options, self._segments = work, options, prepared.segments
        self._divisor = 2
        self.table = work.create(
            "floors",
            "best/start",
            line_counts=prepared.line_counts,
            segments=prepared.segments,
            min_count=prepared.totals.min_count,
            least_count=least_count,
            items=math.ceil(ITEMS_PER_ROOT * math.sqrt(options.top)),
        )

    def rise(self, best: Table) -> Thresholds:
        """Take account of these rules, and give the counts to go on searching at."""
        values = {"top": self._options.top, "rank_by": self._options.ranking}
        self.table = self._work.create(
            "floors", "best/floors", rules=best, floors=self.table, **values
        )
        return self.thresholds()

    def thresholds(self) -> Thresholds:
        segments = self._segments
        if segments:
            table = self._work.create("trials", "best/trial", segments=segments, **self._round())
            segments = replace(segments, sql=table.sql)
        return Thresholds(self._survey("lowest"), segments)

    def lower_trial(self) -> bool:
        """Start another round, unless the last one went down to the floor."""
        if not self._survey("unsettled"):
            return False
        self._divisor *= TRIALS_FALL_BY
        return True

    def _round(self) -> dict[str, object]:
        return {"floors": self.table, "divisor": self._divisor}

    def _survey(self, column: str) -> int:
        return int(self._work.fetch("best/trial", segments=None, **self._round())[0][column])


def best_rules(scope: Scope, finder: Finder, maker: RuleMaker) -> tuple[Found, Table]:
    work, transactions = maker.work, scope.whole.totals.transactions
    least_count = maker.levels.least_count(transactions) if maker.levels else 1
    floor = Floor(work, scope.searched, maker.options, least_count)

    def best_of(found: Found) -> Table:
        return maker.chosen(found, maker.confident(found, floor.table).stored(work, found))

    def rise(lattice: Lattice) -> Thresholds:
        return floor.rise(best_of(Found.in_lattice(lattice, lattice.levels[0])))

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
    return found, best

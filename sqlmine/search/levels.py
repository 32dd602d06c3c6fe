"""The level loop that every algorithm shares."""

import math
from dataclasses import dataclass

from sqlmine.search.counters import State
from sqlmine.search.lattice import Lattice, Level, Pruning, Share, shares
from sqlmine.search.opening import Opening
from sqlmine.search.survey import Survey
from sqlmine.search.tally import Tally

# A level that is larger than either is searched in shares, each to its full depth in turn.
CANDIDATES_PER_SHARE = 8_000_000
BYTES_PER_SHARE = 2**27


@dataclass(frozen=True)
class Step:
    """Extend one share of a level by one item."""

    level: Level
    state: State
    share: Share
    candidates: int | None
    """Before pruning, where that was surveyed."""
    itemsets: float
    """About how many the state will describe once it is brought up to this share."""
    pruning: Pruning
    """The most that is sound: once work is shared out, a subset may lie in another share."""

    @property
    def next_pruning(self) -> Pruning:
        # The nearest subset keeps the grandparent, so it lies in the same share of this level.
        return Pruning.NEAREST_SUBSET if self.share.of > 1 else self.pruning


def search_levels(lattice: Lattice, opening: Opening, tally: Tally, max_length: int | None) -> None:
    counter, work = opening.counter, lattice.work

    def steps_from(
        level: Level, state: State, held: float, pruning: Pruning, survey: Survey | None = None
    ) -> list[Step]:
        if level.size == max_length or level.rows < 2:
            return []
        if level.size > 1 and not survey:
            level = lattice.raise_floor()
        if counter.is_light(level, state):
            return [Step(level, state, Share(), None, level.rows, pruning)]
        survey = survey or Survey.within_limits(lattice, level, tally, max_length)
        itemsets, state_rows = held, 0.0
        if counter.is_behind(state, level):
            itemsets = survey.families if counter.lag else level.rows
            # An itemset takes no more rows than its parent did, nor more than it has transactions.
            state_rows = min(survey.holdings, state.rows * itemsets / max(held, 1))
        count = _share_count(level, survey.candidates, state_rows * 8 * (counter.words + 3))
        count = min(count, 1) if lattice.needs_whole_levels else count
        each, extra = divmod(survey.candidates, max(count, 1))
        return [
            Step(level, state, share, each + (share.number < extra), itemsets / count, pruning)
            for share in shares(count)
        ]

    pending: list[Step] = []
    if start := opening.state:
        held = lattice.levels[start.size - 1].rows if start.size else 1
        pending += steps_from(opening.level, start, held, Pruning.EVERY_SUBSET, opening.survey)
    while pending:
        tally.report(pending[0].level.size)
        step = pending.pop()
        level = step.level

        candidates = lattice.candidates(level, step.share, min(counter.pruning, step.pruning))
        if step.candidates is None and not candidates.rows:
            continue
        state, children = counter.extend(lattice, step.state, level, candidates)

        joined = candidates.rows if step.candidates is None else step.candidates
        tally.add(children.size, joined, candidates.rows, children.rows)
        pending += steps_from(children, state, step.itemsets, step.next_pruning)
        needed = {state.start, *(waiting.state for waiting in pending)}
        work.drop(*{step.state, state, candidates} - needed)
    tally.report(len(tally.levels))


def _share_count(level: Level, candidates: int, state_bytes: float) -> int:
    if not candidates:
        return 0
    if level.size == 1:
        return 1  # A single family cannot be shared out.
    return math.ceil(max(candidates / CANDIDATES_PER_SHARE, state_bytes / BYTES_PER_SHARE))

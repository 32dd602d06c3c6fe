"""What is known about the next level before any of it is counted."""

import math
from dataclasses import dataclass
from typing import Self

from sqlmine.search.lattice import Lattice, Level
from sqlmine.search.tally import Tally

# 2^32 itemsets are past any sensible max_results, so a proof need look no further.
LONGEST_REACH = 32
CANDIDATES_WORTH_MORE_PROOFS = 500_000


@dataclass(frozen=True)
class Survey:
    candidates: int
    """Pairs of siblings, before pruning."""
    families: int
    slots: int
    """The bits that a family's items need."""
    typical_transactions: float
    """How many transactions hold the common prefix of an average candidate."""
    holdings: int
    """The sum of the counts of the itemsets that have a sibling."""
    sibling_tests: int
    """Each of those counts, times the size of its family."""
    family_transactions: int
    """The sum of the counts of the families' parents."""
    certain: int
    """Longer itemsets that are sure to be frequent."""

    @classmethod
    def within_limits(
        cls, lattice: Lattice, level: Level, tally: Tally, max_length: int | None
    ) -> Self:
        """Survey the level, and stop the run if what follows it is too large."""
        survey = cls.of(lattice, level, max_length)
        tally.expect(level.size + 1, survey.certain)
        tally.expect_candidates(level.size + 1, survey.candidates)
        return survey

    @classmethod
    def of(cls, lattice: Lattice, level: Level, max_length: int | None) -> Self:
        reach = min(max_length - level.size + 1, LONGEST_REACH) if max_length else LONGEST_REACH
        survey = cls._reaching(lattice, level, reach)
        if survey.candidates < CANDIDATES_WORTH_MORE_PROOFS:
            return survey
        # A shorter reach is sure of more children, though of fewer combinations of them.
        others = [cls._reaching(lattice, level, short) for short in (4, 8) if short < reach]
        return max([survey, *others], key=lambda found: found.certain)

    @classmethod
    def _reaching(cls, lattice: Lattice, level: Level, reach: int) -> Self:
        encoded = lattice.encoded
        groups = lattice.work.fetch(
            "search/survey",
            level=level,
            reach=reach,
            min_count="min_count" if encoded.segments else encoded.min_count,
            can_prove=lattice.keeps_all_frequent,
        )

        def total(column: str) -> int:
            return sum(int(group[column]) for group in groups)

        return cls(
            candidates=total("ordered_pairs") // 2,
            families=total("families"),
            slots=max((int(group["most_slots"]) for group in groups), default=0),
            typical_transactions=total("pair_transactions") / max(total("ordered_pairs"), 1),
            holdings=total("holdings"),
            sibling_tests=total("sibling_tests"),
            family_transactions=total("family_transactions"),
            certain=sum(
                int(group["families"]) * subsets(int(group["sure_children"]), 2, reach)
                for group in groups
            ),
        )


def subsets(items: int, smallest: int, largest: int) -> int:
    return sum(math.comb(items, size) for size in range(smallest, min(items, largest) + 1))

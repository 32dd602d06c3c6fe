"""What the next level will cost, before any of it is counted."""

import math
from dataclasses import dataclass
from typing import Self

from sqlmine.db import Workspace
from sqlmine.search.lattice import Level

# 2^32 itemsets are past any sensible max_results, so a proof need look no further.
LONGEST_PROOF = 32
CANDIDATES_WORTH_MORE_PROOFS = 500_000


@dataclass(frozen=True)
class Estimate:
    """A class is the itemsets that share a prefix, and so are joined with each other."""

    candidates: int
    """Before pruning."""
    classes: int
    mask_bits: int
    """The bits that the widest class's items need."""
    typical_transactions: float
    """How many transactions hold the prefix of an average candidate."""
    occurrences: int
    """The sum of the counts of the itemsets that have a sibling."""
    sibling_tests: int
    """Each of those counts, times the size of its class."""
    class_transactions: int
    """The sum of the counts of the classes' prefixes."""
    certain: int
    """Longer itemsets that are proved to be frequent."""

    @classmethod
    def of(cls, work: Workspace, level: Level, max_length: int | None) -> Self:
        added = min(max_length - level.size + 1, LONGEST_PROOF) if max_length else LONGEST_PROOF
        estimate = cls._proving(work, level, added)
        if estimate.candidates < CANDIDATES_WORTH_MORE_PROOFS:
            return estimate
        # A shorter proof is sure of more children, though of fewer combinations of them.
        others = [cls._proving(work, level, fewer) for fewer in (4, 8) if fewer < added]
        return max([estimate, *others], key=lambda each: each.certain)

    @classmethod
    def _proving(cls, work: Workspace, level: Level, added: int) -> Self:
        """With a proof for up to `added` items on the end of each prefix."""
        groups = work.fetch("search/estimate", level=level, added=added)

        def total(column: str) -> int:
            return sum(int(group[column]) for group in groups)

        return cls(
            candidates=total("ordered_pairs") // 2,
            classes=total("classes"),
            mask_bits=max((int(group["most_bits"]) for group in groups), default=0),
            typical_transactions=total("pair_transactions") / max(total("ordered_pairs"), 1),
            occurrences=total("occurrences"),
            sibling_tests=total("sibling_tests"),
            class_transactions=total("class_transactions"),
            certain=sum(
                int(group["classes"]) * subsets(int(group["sure_children"]), 2, added)
                for group in groups
            ),
        )


def subsets(items: int, smallest: int, largest: int) -> int:
    return sum(math.comb(items, size) for size in range(smallest, min(items, largest) + 1))

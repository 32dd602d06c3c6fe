"""Webb's layered critical values, which allow for the whole search, as logarithms."""

import math
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

from sqlmine.encode import Prepared
from sqlmine.workspace import Workspace


@dataclass(frozen=True)
class Levels:
    error_rate: float
    items: int
    segments: int

    @classmethod
    def of(cls, work: Workspace, prepared: Prepared, error_rate: float) -> Self:
        [row] = work.fetch(
            "significance/search_space",
            line_counts=prepared.line_counts,
            segments=prepared.segments,
        )
        return cls(error_rate, int(row["item_count"]), max(int(row["segment_count"]), 1))

    def for_rules(self, longest: int) -> dict[int, float]:
        """By size. Any of an itemset's items may be the consequent."""
        return {size: self._layer(size) - math.log(size) for size in range(2, max(longest, 2) + 1)}

    def for_itemsets(self, longest: int) -> dict[int, float]:
        sizes = range(2, max(longest, 2) + 1)
        return dict(zip(sizes, accumulate(map(self._layer, sizes), min), strict=True))

    def least_count(self, transactions: int) -> int:
        """No rule with a lower count can pass, as its p-value is at least 1 / C(N, count)."""
        loosest, count = max(self.for_rules(min(self.items, 64)).values()), 1
        while count < transactions / 2 and -math.log(math.comb(transactions, count)) > loosest:
            count += 1
        return count

    def _layer(self, size: int) -> float:
        """Each size gets half of what the last one got, to share among all that it could hold."""
        itemsets = max(math.comb(self.items, size), 1)
        return math.log(self.error_rate) - math.log(2 ** (size - 1) * itemsets * self.segments)

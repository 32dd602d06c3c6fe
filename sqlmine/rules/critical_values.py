"""Webb's layered critical values, which allow for the whole search, as logarithms."""

import itertools
import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Self

from sqlmine.db import Table, Workspace
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.search import Thresholds


@dataclass(frozen=True)
class CriticalValues:
    error_rate: float
    items: int
    segments: int

    @classmethod
    def of(
        cls, work: Workspace, line_counts: Table, thresholds: Thresholds, error_rate: float
    ) -> Self:
        values = {"line_counts": line_counts, "thresholds": thresholds}
        [row] = work.fetch("rules/significance/search_space", **values)
        return cls(error_rate, int(row["item_count"]), max(int(row["segment_count"]), 1))

    def for_rules(self, longest: int) -> dict[int, float]:
        """By size. Any of an itemset's items may be the consequent."""
        return {size: self._layer(size) - math.log(size) for size in range(2, max(longest, 2) + 1)}

    def for_itemsets(self, longest: int) -> dict[int, float]:
        sizes = range(2, max(longest, 2) + 1)
        return dict(zip(sizes, accumulate(map(self._layer, sizes), min), strict=True))

    def least_counts(self) -> dict[int, int]:
        """{N: count}, by falling N: among fewer than N transactions, a rule needs a higher count.

        Its p-value is at least 1 / C(N, count). Under the last N, no rule can pass at all.
        """
        wanted = math.exp(min(-max(self.for_rules(min(self.items, 64)).values()), 700)) * (1 - 1e-9)
        needs: dict[int, int] = {}
        for count in itertools.count(1):
            sizes = range(2 * count, LARGEST_NUMBER)
            fewest = 2 * count + bisect_left(sizes, wanted, key=partial(_choices, count))
            if needs and fewest >= min(needs):
                break
            needs[fewest] = count
        return needs

    def _layer(self, size: int) -> float:
        """Each size gets half of what the last one got, to share among all that it could hold."""
        itemsets = max(math.comb(self.items, size), 1)
        return math.log(self.error_rate) - math.log(2 ** (size - 1) * itemsets * self.segments)


def _choices(count: int, transactions: int) -> int:
    return math.comb(transactions, count)

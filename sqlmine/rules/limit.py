"""Stops the rules at max_results, before they are stored wherever that can be known."""

import math
from collections.abc import Callable
from typing import NoReturn

from sqlmine.db import Table
from sqlmine.errors import LimitError
from sqlmine.rules.criteria import Criteria
from sqlmine.search import Itemsets

USUAL_ADVICE = "Raise min_confidence or min_support, or set max_consequent or max_length."


class RuleLimit:
    def __init__(
        self, itemsets: Itemsets, criteria: Criteria, max_antecedent: int, max_consequent: int
    ) -> None:
        options, sizes = criteria.options, range(1, max_consequent + 1)
        self._itemsets, self._max_antecedent = itemsets, max_antecedent
        self._most, self._found = criteria.limits.max_output, 0
        self._most_held, self._held = criteria.limits.max_intermediate, 0
        self._keeps_best = bool(options.top)
        # Rules that min_lift drops are no results, but they take room on the way.
        self._room = criteria.limits.max_intermediate if options.min_lift else self._most
        self._may_overflow = sum(map(self._splits, sizes)) > self._most
        is_filtered = options.min_confidence or options.min_lift or options.top or options.holdout
        if self._may_overflow and not (
            is_filtered or itemsets.listed or criteria.constraints.steers
        ):
            for size in sizes:
                self._add(size, self._splits(size))

    def most_rows(self, size: int) -> int | None:
        """A LIMIT for the rules with this many items on the right."""
        # Under max_antecedent, most one-item rules are only steps towards longer consequents.
        has_steps = size == 1 and self._itemsets.longest - 1 > self._max_antecedent
        return self._room + 1 if self._splits(size) > self._room and not has_steps else None

    def check(self, size: int, rules: Table, select: Callable[..., Table]) -> None:
        if not self._may_overflow:
            return
        if rules.rows == self.most_rows(size):
            self._refuse(size, f"more than {self._room:,} would have to be compared")
        # Under top few rules are results, but all of them are held until the best are known.
        self._held += rules.rows
        if self._keeps_best and self._held > self._most_held:
            self._refuse(size, f"more than {self._most_held:,} would have to be compared")
        [row] = self._itemsets.work.fetch("db/count", table=select(rules=rules))
        self._add(size, int(row["row_count"]))

    def _splits(self, size: int) -> int:
        """The rules with this many items on the right, were there no thresholds."""
        return sum(
            count * math.comb(length, size)
            for length, count in self._itemsets.sizes.items()
            if 1 <= length - size <= self._max_antecedent
        )

    def _add(self, size: int, rules: int) -> None:
        self._found += rules
        if self._found > self._most:
            self._refuse(size, f"there are at least {self._found:,}")

    def _refuse(self, size: int, reason: str) -> NoReturn:
        raise LimitError(
            f"Stopped at level {size} of the rules: {reason}, and max_results is "
            f"{self._most:,}. {self._itemsets.thresholds.advice or USUAL_ADVICE}"
        )

"""Stops the rules at max_results, before they are stored wherever that can be known."""

import math

from sqlmine.errors import LimitError
from sqlmine.options import DEFAULT_MAX_RESULTS, Options
from sqlmine.rules.filters import Rules
from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace


class Unlimited:
    """For a script, which cannot count."""

    def row_limit(self, size: int) -> int | None:
        return None

    def spend(self, size: int, table: Table) -> None:
        pass


class Quota(Unlimited):
    def __init__(self, work: Workspace, found: Found, options: Options, rules: Rules) -> None:
        self._work, self._found, self._rules = work, found, rules
        self._max_results = options.max_results
        # Rules that miss min_lift are no results, but longer ones are grown from them.
        self._room = max(options.max_results, DEFAULT_MAX_RESULTS * bool(rules.min_lift))
        self._spent = 0
        sizes = range(1, rules.max_consequent + 1)
        self._may_overflow = sum(map(self._splits, sizes)) > options.max_results
        if self._may_overflow and not (options.min_confidence or options.min_lift):
            for size in sizes:
                self._add(size, self._splits(size))

    def row_limit(self, size: int) -> int | None:
        # Under max_antecedent, most one-item rules are only steps towards longer consequents.
        has_steps = size == 1 and any(
            level.rows and level.size - 1 > self._rules.max_antecedent
            for level in self._found.levels
        )
        return self._room + 1 if self._splits(size) > self._room and not has_steps else None

    def spend(self, size: int, table: Table) -> None:
        if not self._may_overflow:
            return
        if table.rows == self.row_limit(size):
            self._refuse(size, f"more than {self._room:,} meet min_confidence")
        [row] = self._work.fetch(
            "rules/count", **self._rules.narrowed_to(table).inputs(self._found)
        )
        self._add(size, int(row["rules"]))

    def _splits(self, size: int) -> int:
        """The rules with this many items on the right, were there no thresholds."""
        return sum(
            level.rows * math.comb(level.size, size)
            for level in self._found.levels
            if 1 <= level.size - size <= self._rules.max_antecedent
        )

    def _add(self, size: int, rules: int) -> None:
        self._spent += rules
        if self._spent > self._max_results:
            self._refuse(size, f"there are at least {self._spent:,}")

    def _refuse(self, size: int, reason: str) -> None:
        advice = self._found.encoded.prepared.advice or (
            "Raise min_confidence or min_support, or set max_consequent or max_length."
        )
        raise LimitError(
            f"Stopped at level {size} of the rules: {reason}, and max_results is "
            f"{self._max_results:,}. {advice}"
        )

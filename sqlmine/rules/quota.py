"""Stops the rules at max_results, before they are stored wherever that can be known."""

import math
from dataclasses import replace

from sqlmine.errors import LimitError
from sqlmine.options import Options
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
        # Rules that a later filter drops are no results, but they take room on the way.
        self._max_results = options.working_room if options.narrows_rules else options.max_results
        self._room = options.working_room if rules.min_lift else self._max_results
        self._advice = found.encoded.prepared.advice(options)
        self._spent = 0
        sizes = range(1, rules.max_consequent + 1)
        self._may_overflow = sum(map(self._splits, sizes)) > self._max_results
        is_filtered = options.min_confidence or options.min_lift or not options.lists_all
        if self._may_overflow and not is_filtered:
            for size in sizes:
                self._add(size, self._splits(size))

    def row_limit(self, size: int) -> int | None:
        # Under max_antecedent, most one-item rules are only steps towards longer consequents.
        has_steps = size == 1 and any(
            count and length - 1 > self._rules.max_antecedent
            for length, count in self._found.sizes.items()
        )
        return self._room + 1 if self._splits(size) > self._room and not has_steps else None

    def spend(self, size: int, table: Table) -> None:
        if not self._may_overflow:
            return
        if table.rows == self.row_limit(size):
            self._refuse(size, f"more than {self._room:,} would have to be compared")
        rules = replace(self._rules, tables=[table])
        [row] = self._work.fetch("rules/count", rules=rules, **self._found.lookup)
        self._add(size, int(row["rules"]))

    def _splits(self, size: int) -> int:
        """The rules with this many items on the right, were there no thresholds."""
        return sum(
            count * math.comb(length, size)
            for length, count in self._found.sizes.items()
            if 1 <= length - size <= self._rules.max_antecedent
        )

    def _add(self, size: int, rules: int) -> None:
        self._spent += rules
        if self._spent > self._max_results:
            self._refuse(size, f"there are at least {self._spent:,}")

    def _refuse(self, size: int, reason: str) -> None:
        advice = self._advice or (
            "Raise min_confidence or min_support, or set max_consequent or max_length."
        )
        raise LimitError(
            f"Stopped at level {size} of the rules: {reason}, and max_results is "
            f"{self._max_results:,}. {advice}"
        )

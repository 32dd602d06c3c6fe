"""Finds the itemsets that the options call for, in as few transactions and levels as is sound."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from sqlmine.condensed import condense
from sqlmine.constraints import Constraints
from sqlmine.encode import Encoded, Prepared, Thresholds, encode
from sqlmine.errors import Error, LimitError
from sqlmine.itemsets import recounted
from sqlmine.options import Options
from sqlmine.search import Found, Lattice, Tally, search
from sqlmine.search.lattice import Rise
from sqlmine.significance import Levels
from sqlmine.summary import Progress
from sqlmine.workspace import Workspace


@dataclass(frozen=True)
class Scope:
    """What is to be searched."""

    whole: Prepared
    searched: Prepared
    """Without the items that no result may hold."""
    is_anchored: bool = False
    """Whether it also lacks the transactions that hold no result. Counts must then be redone."""

    @classmethod
    def of(cls, whole: Prepared, constraints: Constraints | None) -> "Scope":
        if not constraints:
            return cls(whole, whole)
        anchored = constraints.anchored(whole)
        return cls(whole, constraints.allowed(anchored or whole), bool(anchored))


@dataclass
class Finder:
    work: Workspace
    options: Options
    levels: Levels | None
    progress: Progress | None
    release_source: Callable[[], object]
    salt: int
    clock: float
    """When the work began that the next level's time includes."""

    def find(self, scope: Scope, thresholds: Thresholds, rise: Rise | None = None) -> Found:
        encoded = encode(self.work, scope.searched, thresholds, self.salt)
        if self.options.itemsets != "all":
            return self._condensed(encoded)
        if not scope.is_anchored:
            return self._search(Lattice(self.work, encoded, rise=rise), self.options)
        # The floor cannot rise on the way, as rules need the counts that come at the end.
        holding_source = replace(self, release_source=lambda: None)
        found = holding_source._search(Lattice(self.work, encoded), self.options)
        return recounted(self.work, found, scope.whole, thresholds)

    def _condensed(self, encoded: Encoded) -> Found:
        options = deeper = self.options
        if options.itemsets in ("closed", "maximal"):
            if encoded.kin:
                raise Error(f"itemsets={options.itemsets} needs one level of the taxonomy.")
            # Whether an itemset is closed or maximal shows only one level further on.
            deeper = replace(options, max_length=options.max_length and options.max_length + 1)
        generators = self._search(Lattice(self.work, encoded, only_generators=True), deeper)
        return condense(self.work, generators, options, self.levels, lambda: self._all(encoded))

    def _all(self, encoded: Encoded) -> Found:
        try:
            return replace(self, progress=None)._search(Lattice(self.work, encoded), self.options)
        except LimitError as error:
            raise LimitError(
                f"With these options, itemsets={self.options.itemsets} needs the count of every "
                f"subset. Give rules=False or max_consequent=1, and no further measures. {error}"
            ) from error

    def _search(self, lattice: Lattice, options: Options) -> Found:
        tally = Tally(options, self.progress, lattice.encoded.prepared.advice(options), self.clock)
        found = search(lattice, options, tally, self.release_source)
        self.clock = time.perf_counter()
        return found

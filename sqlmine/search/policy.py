"""The one way in which a method steers the level loop."""

from sqlmine.db import Table
from sqlmine.search.lattice import Lattice, Level


class Policy:
    """As it stands it changes nothing. A method overrides the steps that it needs."""

    needs_whole_levels = False
    """Whether a level must be complete before the next one starts."""
    needs_candidate_pairs = False
    """Whether `prune` must see the pairs too, which on sparse data are counted directly."""
    needs_true_counts = False
    """Whether it would be misled by a search of only the transactions that constraints allow."""
    drops_supersets = False
    """Whether what `keep` drops must take its supersets with it, though they may be frequent."""

    def prune(self, lattice: Lattice, level: Level, candidates: Table) -> Table:
        """Before counting: the level's candidates that are worth counting."""
        return candidates

    def keep(self, lattice: Lattice, frequent: Level) -> Level:
        """After counting: the itemsets of two items or more that enter the lattice."""
        return frequent

    def extend(self, lattice: Lattice, level: Level) -> Level:
        """The itemsets of the newest level that are worth extending."""
        return level


class Policies(Policy):
    """Any number of policies, applied in turn."""

    def __init__(self, policies: list[Policy]) -> None:
        self._policies = policies
        self.keeps_all_frequent = not policies
        self.needs_whole_levels = any(each.needs_whole_levels for each in policies)
        self.needs_candidate_pairs = any(each.needs_candidate_pairs for each in policies)
        self.drops_supersets = any(each.drops_supersets for each in policies)

    def prune(self, lattice: Lattice, level: Level, candidates: Table) -> Table:
        for policy in self._policies:
            candidates = policy.prune(lattice, level, candidates)
        return candidates

    def keep(self, lattice: Lattice, frequent: Level) -> Level:
        for policy in self._policies:
            frequent = policy.keep(lattice, frequent)
        return frequent

    def extend(self, lattice: Lattice, level: Level) -> Level:
        for policy in self._policies:
            level = policy.extend(lattice, level)
        return level

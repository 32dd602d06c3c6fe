"""Finds the frequent itemsets, a level at a time: join, prune, count."""

import time
from dataclasses import dataclass, field

from sqlmine.db import Workspace
from sqlmine.encode import Transactions
from sqlmine.search.counters import Counter
from sqlmine.search.first_levels import count_first_levels
from sqlmine.search.itemsets import Itemsets
from sqlmine.search.lattice import Lattice, Level
from sqlmine.search.monitor import Limits, Monitor, Progress
from sqlmine.search.policy import Policies, Policy
from sqlmine.search.scheduler import Scheduler
from sqlmine.search.thresholds import Thresholds

__all__ = ["Itemsets", "Lattice", "Level", "Limits", "Policy", "Progress", "Search", "Thresholds"]


def search_levels(lattice: Lattice, counter: Counter, policy: Policy, scheduler: Scheduler) -> None:
    """The level loop. A batch is a level of frequent itemsets, or a part of a large one."""
    while batch := scheduler.next_batch():
        level = batch.level

        # Join the itemsets that differ only in their last item, and prune the candidates that
        # have an infrequent subset.
        candidates = lattice.join_and_prune(level, batch.pruning, batch.number, batch.of)
        candidates = policy.prune(lattice, level, candidates)
        if not candidates.rows:
            scheduler.record(batch, candidates, 0)
            continue

        # Count them in the transactions that hold their prefix, and keep the frequent ones.
        state = counter.project(batch.state, level, candidates)
        frequent = policy.keep(lattice, counter.count(state, level, candidates))
        lattice.levels.append(frequent)

        scheduler.record(batch, candidates, frequent.rows)
        scheduler.add(policy.extend(lattice, frequent), state, batch)


@dataclass(frozen=True, eq=False)
class Search:
    """How a run searches. A method may run it several times, at different thresholds."""

    work: Workspace
    algorithm: str
    max_length: int | None
    limits: Limits
    progress: Progress | None
    salt: int
    """Decides the items' hashes."""
    policies: tuple[Policy, ...] = ()
    keeps_snapshot: bool = False
    """Whether the source is read again afterwards."""
    started: float = field(default_factory=time.perf_counter)

    def narrowed(self, transactions: Transactions) -> Transactions:
        """The part of them that is searched."""
        return transactions

    def run(self, transactions: Transactions, thresholds: Thresholds, *more: Policy) -> Itemsets:
        policy = Policies([*self.policies, *more])
        lattice = Lattice(self.work, transactions, thresholds, self.salt)
        monitor = Monitor(self.limits, thresholds.advice, self.progress, self.started)
        scheduler = Scheduler(lattice, policy, monitor, self.max_length)

        counter = count_first_levels(lattice, policy, scheduler, self.algorithm)
        if not self.keeps_snapshot:
            self.work.end_snapshot()
        with self.work.engine.joining_as_written():
            search_levels(lattice, counter, policy, scheduler)
            itemsets = lattice.itemsets(counter.name, monitor.levels, monitor.notes)
        itemsets.require_distinct_ids()
        return itemsets

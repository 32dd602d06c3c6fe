"""Level 2 straight from the baskets: a co-occurrence table, with no candidates."""

import math
from contextlib import nullcontext
from dataclasses import dataclass

from sqlmine.db import Table
from sqlmine.search.estimate import LONGEST_PROOF, Estimate, subsets
from sqlmine.search.lattice import Lattice, Level
from sqlmine.search.policy import Policies
from sqlmine.search.scheduler import Scheduler

# An array of more counters than this is slower to clear and merge than it is worth.
MOST_BUCKETS = 2**22
# Under a threshold of about this, nearly every bucket would reach it.
THINNED_ABOVE = 2.5
# Pairs outgrow the input only through giant baskets, which are rarely real ones.
MOST_OCCURRENCES = 2 * 10**9
MOST_OCCURRENCES_PER_LINE = 1000
GIANTS_SHARE = 0.01


@dataclass(frozen=True)
class TableSize:
    """Of the co-occurrence table. A script cannot measure it, and takes it for empty."""

    cells: int
    occurrences: int
    most_frequent: int
    """No more pairs than this can be frequent."""


def count_pairs(lattice: Lattice, policy: Policies, scheduler: Scheduler, baskets: Table) -> Level:
    work, items, monitor = lattice.work, lattice.levels[0], scheduler.monitor
    size, parts = _measure(lattice, policy, scheduler, baskets), []
    batches = max(math.ceil(min(size.cells, size.most_frequent) / MOST_BUCKETS), 1)
    for batch in range(batches):
        parts.append(_count_batch(lattice, baskets, batch, batches, size))
        found = sum(table.rows for table in parts)
        monitor.expect_itemsets(2, found, are_kept=policy.keeps_all_frequent)
    pairs = lattice.frequent_children(items, "search/pairs/count_pairs", counts=work.union(parts))
    lattice.levels.append(pairs := policy.keep(lattice, pairs))
    work.drop(*parts)
    candidates = items.rows * (items.rows - 1) // 2
    if work.is_live and lattice.transactions.totals.by:
        candidates = Estimate.of(work, items, scheduler.max_length).candidates
    monitor.add(2, candidates, candidates, pairs.rows)
    return pairs


def _measure(lattice: Lattice, policy: Policies, scheduler: Scheduler, baskets: Table) -> TableSize:
    """Refuses where giant baskets hold too many pairs, and notes where they hold most."""
    monitor = scheduler.monitor
    rows = lattice.work.fetch_if_live("search/pairs/widths", baskets=baskets)
    if policy.keeps_all_frequent:
        proven = max((int(row["width"]) for row in rows if row["frequent_alone"]), default=0)
        longest = min(scheduler.max_length or proven, LONGEST_PROOF)
        monitor.expect_itemsets(2, subsets(proven, 2, longest))
    widths = {int(row["width"]): int(row["baskets"]) for row in rows}
    lines = sum(width * count for width, count in widths.items())
    occurrences = sum(math.comb(width, 2) * count for width, count in widths.items())
    if occurrences > max(MOST_OCCURRENCES, MOST_OCCURRENCES_PER_LINE * lines):
        monitor.refuse(2, f"transactions of up to {max(widths):,} items hold {occurrences:,} pairs")
    monitor.notes += _giant_baskets(widths)
    frequent = sum(math.comb(int(row["width"]), 2) * float(row["thresholds_met"]) for row in rows)
    return TableSize(math.comb(max(lattice.items.rows, 0), 2), occurrences, math.ceil(frequent))


def _count_batch(
    lattice: Lattice, baskets: Table, batch: int, batches: int, size: TableSize
) -> Table:
    """Count each cell in an array if that is short enough, else filter by hash buckets first."""
    work, cells, occurrences = lattice.work, size.cells, size.occurrences
    values = {
        "baskets": baskets,
        "batch": batch,
        "batches": batches,
        "min_count": lattice.thresholds.lowest,
        "lines": lattice.transactions.lines,
    }
    # With twice as many buckets as could be filled, most of them stay under the threshold.
    wanted = 2 * size.most_frequent // batches
    can_thin = occurrences > THINNED_ABOVE * size.most_frequent
    buckets, bucket_count = None, None
    if 0 < cells <= min(MOST_BUCKETS, max(occurrences // 4, wanted)):
        bucket_count = cells
    elif can_thin and min(cells, occurrences) // batches > work.engine.macros.cheap_groups:
        bucket_count = min(wanted, MOST_BUCKETS) | 1
        with work.engine.counting_in_arrays():
            buckets = work.create("search/pairs/buckets", bucket_count=bucket_count, **values)
    with work.engine.counting_in_arrays() if bucket_count == cells else nullcontext():
        return work.create(
            "search/pairs/cooccurrences", buckets=buckets, bucket_count=bucket_count, **values
        )


def _giant_baskets(widths: dict[int, int]) -> list[str]:
    """Names the widest 1% of baskets, or fewer, if they hold most of the pairs."""
    pairs = {width: math.comb(width, 2) * count for width, count in widths.items()}
    total, most_giants = sum(pairs.values()), GIANTS_SHARE * sum(widths.values())
    giants = held = 0
    for width in sorted(widths, reverse=True):
        giants, held = giants + widths[width], held + pairs[width]
        if giants > most_giants:
            break
        if 2 * held > total:
            return [
                f"Transactions of {width:,} frequent items or more ({giants:,} of them) hold "
                f"{held / total:.0%} of all pairs. max_transaction_size leaves such giants out."
            ]
    return []

"""Counts the first levels, chooses a counter, and hands the level loop its first batch."""

from dataclasses import dataclass

from sqlmine.search import baskets
from sqlmine.search.counters import COUNTERS, Apriori, Counter, Eclat, FPGrowth, State
from sqlmine.search.estimate import Estimate
from sqlmine.search.lattice import Lattice
from sqlmine.search.pairs import count_pairs
from sqlmine.search.policy import Policies
from sqlmine.search.scheduler import Scheduler

# Data is dense when an average candidate item is in at least this share of the transactions.
DENSE = 1 / 12
MOST_DENSE_ITEMS = 1000
MOST_DENSE_PAIRS = 8_000_000
# Paths merge well when there are at most this many for each transaction.
MERGED = 1 / 2
DEEP = 10
# What Eclat's bitmaps cost before they count anything, in FP-growth's tests of a path.
TESTS_PER_NUMBERED_TRANSACTION = 40
TESTS_FOR_MORE_STATEMENTS = 2_000_000


@dataclass(frozen=True)
class Shape:
    """Of dense data, within a segment."""

    items: int
    transactions: float
    depth: int
    """The length of the longest frequent itemset, were items independent."""


def count_first_levels(
    lattice: Lattice, policy: Policies, scheduler: Scheduler, algorithm: str
) -> Counter:
    named = COUNTERS.get(algorithm)
    if policy.needs_candidate_pairs:
        shape = Shape(lattice.items.rows, lattice.transactions.totals.transactions, depth=0)
        return _start_from_items(lattice, scheduler, named, shape)
    if _can_start_from_items(lattice, named) and (dense := _shape_if_dense(lattice)):
        return _start_from_items(lattice, scheduler, named, dense)
    return _start_from_pairs(lattice, policy, scheduler, named)


def _can_start_from_items(lattice: Lattice, kind: type[Counter] | None) -> bool:
    # Eclat then has to number all of the transactions in one sequence.
    can_number = lattice.work.engine.macros.numbers_rows_freely
    return kind is not Apriori and (kind is not Eclat or can_number)


def _shape_if_dense(lattice: Lattice) -> Shape | None:
    items = lattice.items
    if not 0 < items.rows <= MOST_DENSE_ITEMS * lattice.transactions.totals.segments.rows:
        return None
    [row] = lattice.work.fetch("search/item_density", items=items)
    is_narrow = row["most_items"] <= MOST_DENSE_ITEMS and row["pairs"] <= MOST_DENSE_PAIRS
    if not is_narrow or row["filled"] <= DENSE * row["cells"]:
        return None
    return Shape(int(row["most_items"]), row["cells"] / items.rows, int(row["depth"]))


def _start_from_items(
    lattice: Lattice, scheduler: Scheduler, named: type[Counter] | None, shape: Shape
) -> Counter:
    """On dense data, the counter's own words beat listing each basket's pairs."""

    def packed(kind: type[Counter]) -> State:
        counter = kind(lattice, shape.items, shape.transactions, is_dense=True)
        return counter.pack(1, "search/item_occurrences", items=lattice.items, chunk=0, chunks=1)

    state = packed(named or FPGrowth)
    # FP-growth is quick only once paths merge: from the start, or further down a deep search.
    depth = min(shape.depth, scheduler.max_length or shape.depth)
    paths_merge = state.rows <= MERGED * lattice.transactions.totals.transactions or depth >= DEEP
    if not named and not paths_merge and _can_start_from_items(lattice, Eclat):
        lattice.work.drop(state)
        state = packed(Eclat)

    items = lattice.start_with(state.counter.count(state, None, lattice.items))
    scheduler.monitor.add(1, lattice.items.rows, lattice.items.rows, items.rows)
    scheduler.add(items, state)
    return state.counter


def _start_from_pairs(
    lattice: Lattice, policy: Policies, scheduler: Scheduler, named: type[Counter] | None
) -> Counter:
    """On sparse data most pairs of items never meet, so only those that do are counted."""
    monitor, unused = scheduler.monitor, (named or Eclat)(lattice)
    listed = baskets.list_baskets(lattice)
    items = lattice.frequent_children(None, "search/pairs/count_items", baskets=listed)
    lattice.start_with(items)
    monitor.add(1, lattice.items.rows, lattice.items.rows, items.rows)
    monitor.report(1)
    if items.rows in (0, 1) or scheduler.max_length == 1:
        return unused

    pairs = count_pairs(lattice, policy, scheduler, listed)
    monitor.report(2)
    if scheduler.max_length == 2:
        return unused

    pairs = policy.extend(lattice, pairs)
    if not lattice.work.is_live:
        scheduler.add(pairs, baskets.pack(lattice, unused, listed, pairs))
        return unused
    estimate = scheduler.estimate(pairs)
    if not estimate.candidates:
        return unused
    kind = named or _quicker_after_pairs(lattice, estimate)
    counter = kind(lattice, estimate.mask_bits, estimate.typical_transactions / listed.chunks)
    scheduler.add(pairs, baskets.pack(lattice, counter, listed, pairs), estimate=estimate)
    return counter


def _quicker_after_pairs(lattice: Lattice, estimate: Estimate) -> type[Counter]:
    """FP-growth may start sooner, but it tests each path against every sibling."""
    tests = estimate.sibling_tests * FPGrowth.words_for(estimate.mask_bits, 0)
    head_start = TESTS_PER_NUMBERED_TRANSACTION * estimate.class_transactions
    is_small = tests <= head_start + TESTS_FOR_MORE_STATEMENTS
    return FPGrowth if is_small and lattice.work.engine.macros.packs_paths_sooner else Eclat

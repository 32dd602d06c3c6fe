"""The first levels, and the choice of a counter for the rest."""

from dataclasses import dataclass, replace

from sqlmine.options import Options
from sqlmine.search import baskets, pairs
from sqlmine.search.counters import COUNTERS, Apriori, Counter, Eclat, FPGrowth, State
from sqlmine.search.lattice import Lattice, Level
from sqlmine.search.survey import Survey
from sqlmine.search.tally import Tally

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
class Opening:
    """Where the level loop takes over. With no state there is nothing left for it to do."""

    counter: Counter
    level: Level
    state: State | None = None
    survey: Survey | None = None
    """Of the level, where sizing the counter needed one."""


@dataclass(frozen=True)
class Dense:
    """The shape of dense data, within a segment."""

    items: int
    transactions: float
    depth: int
    """The length of the longest frequent itemset, were items independent."""


def open_search(lattice: Lattice, options: Options, tally: Tally) -> Opening:
    named = COUNTERS.get(options.algorithm)
    # From level 1, Eclat has to number all of the transactions in one sequence.
    eclat_can_start = lattice.work.engine.macros.numbers_rows_freely
    can_start = named is not Apriori and (named is not Eclat or eclat_can_start)
    dense = _if_dense(lattice) if can_start else None
    if lattice.admit:
        # Pairs from baskets would bypass the candidates, and so the check on them.
        dense = Dense(lattice.encoded.items.rows, lattice.encoded.transactions, depth=0)
    if dense is None:
        return _open_with_pairs(lattice, named, tally, options.max_length)

    counter, state = _pack_items(lattice, named or FPGrowth, dense)
    # FP-growth is quick only once paths merge: from the start, or further down a deep search.
    depth = min(dense.depth, options.max_length or dense.depth)
    paths_merge = state.rows <= MERGED * lattice.encoded.transactions or depth >= DEEP
    if not named and not paths_merge and eclat_can_start:
        lattice.work.drop(state)
        counter, state = _pack_items(lattice, Eclat, dense)

    candidates = lattice.encoded.items
    items = counter.count(lattice, state, None, candidates)
    tally.add(1, candidates.rows, candidates.rows, items.rows)
    return Opening(counter, items, state)


def _if_dense(lattice: Lattice) -> Dense | None:
    encoded = lattice.encoded
    segments = encoded.segments.rows if encoded.segments else 1
    if not 0 < encoded.items.rows <= MOST_DENSE_ITEMS * segments:
        return None
    [row] = lattice.work.fetch(
        "search/item_density",
        items=encoded.items,
        is_segmented=encoded.lines.is_segmented,
        transactions=encoded.transactions,
        min_count=encoded.min_count,
    )
    is_narrow = row["most_items"] <= MOST_DENSE_ITEMS and row["pairs"] <= MOST_DENSE_PAIRS
    if not is_narrow or row["filled"] <= DENSE * row["cells"]:
        return None
    return Dense(int(row["most_items"]), row["cells"] / encoded.items.rows, int(row["depth"]))


def _pack_items(lattice: Lattice, kind: type[Counter], dense: Dense) -> tuple[Counter, State]:
    """On dense data the counter's own words beat listing each basket's pairs."""
    counter = replace(kind.sized(dense.items, dense.transactions), is_dense=True)
    items = lattice.encoded.items
    return counter, counter.pack(lattice, 1, "search/item_holdings", items=items, piece=0, pieces=1)


def _open_with_pairs(
    lattice: Lattice, named: type[Counter] | None, tally: Tally, max_length: int | None
) -> Opening:
    """On sparse data most pairs of items never meet, so only those that do are counted."""
    unused = (named or Eclat)()
    gathered, items = baskets.gather(lattice, baskets.pieces_for(lattice))
    tally.add(1, lattice.encoded.items.rows, lattice.encoded.items.rows, items.rows)
    tally.report(1)
    if items.rows < 2 or max_length == 1:
        return Opening(unused, items)

    level = pairs.count_pairs(lattice, gathered, tally, max_length)
    tally.report(2)
    if max_length == 2:
        return Opening(unused, level)

    level = lattice.raise_floor()
    survey = Survey.within_limits(lattice, level, tally, max_length)
    if not survey.candidates:
        return Opening(unused, level)
    kind = named or _quicker_after_pairs(lattice, survey)
    counter = kind.sized(survey.slots, survey.typical_transactions / gathered.pieces)
    return Opening(counter, level, baskets.pack(lattice, counter, gathered, level), survey)


def _quicker_after_pairs(lattice: Lattice, survey: Survey) -> type[Counter]:
    """FP-growth may start sooner, but it tests each path against every sibling."""
    words = FPGrowth.sized(survey.slots, survey.typical_transactions).words
    head_start = TESTS_PER_NUMBERED_TRANSACTION * survey.family_transactions
    is_small = survey.sibling_tests * words <= head_start + TESTS_FOR_MORE_STATEMENTS
    return FPGrowth if is_small and lattice.work.engine.macros.packs_paths_sooner else Eclat

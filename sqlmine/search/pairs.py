"""Level 2 straight from the baskets: a co-occurrence table, with no candidates."""

import math
from contextlib import nullcontext
from dataclasses import dataclass

from sqlmine.remarks import giant_baskets
from sqlmine.search.lattice import Lattice, Level, Share, shares
from sqlmine.search.survey import LONGEST_REACH, Survey, subsets
from sqlmine.search.tally import Tally
from sqlmine.workspace import Table

# An array of more counters than this is slower to clear and merge than it is worth.
MOST_BUCKETS = 2**22
# Under a threshold of about this, nearly every bucket would reach it.
THINNED_ABOVE = 2.5
# Pairs outgrow the input only through giant baskets, which are rarely real ones.
MOST_OCCURRENCES = 2 * 10**9
MOST_OCCURRENCES_PER_LINE = 1000


@dataclass(frozen=True)
class Load:
    """The size of the co-occurrence table."""

    cells: int
    occurrences: int
    most_frequent: int
    """No more pairs than this can be frequent."""


def count_pairs(lattice: Lattice, baskets: Table, tally: Tally, max_length: int | None) -> Level:
    load = _measure(lattice, baskets, tally, max_length)
    cooccurrences: list[Table] = []
    for share in shares(max(math.ceil(min(load.cells, load.most_frequent) / MOST_BUCKETS), 1)):
        cooccurrences.append(_count_share(lattice, baskets, share, load))
        kin = lattice.encoded.kin.rows if lattice.encoded.kin else 0
        tally.expect(2, sum(table.rows for table in cooccurrences) - kin)
    items = lattice.levels[0]
    pairs = lattice.add_level(items, "search/pairs/count_pairs", cooccurrences=cooccurrences)
    lattice.work.drop(*cooccurrences)
    candidates = math.comb(items.rows, 2)
    if lattice.encoded.segments:
        candidates = Survey.of(lattice, items, max_length).candidates
    tally.add(2, candidates, candidates, pairs.rows)
    return pairs


def _measure(lattice: Lattice, baskets: Table, tally: Tally, max_length: int | None) -> Load:
    """Refuses where giant baskets hold too many pairs, and remarks where they hold most."""
    encoded = lattice.encoded
    rows = lattice.work.fetch(
        "search/pairs/widths", baskets=baskets, lines=encoded.lines, min_count=encoded.min_count
    )
    if lattice.keeps_all_frequent:
        proven = max((int(row["width"]) for row in rows if row["frequent_alone"]), default=0)
        tally.expect(2, subsets(proven, 2, min(max_length or proven, LONGEST_REACH)))
    widths = {int(row["width"]): int(row["baskets"]) for row in rows}
    lines = sum(width * count for width, count in widths.items())
    occurrences = sum(math.comb(width, 2) * count for width, count in widths.items())
    if occurrences > max(MOST_OCCURRENCES, MOST_OCCURRENCES_PER_LINE * lines):
        tally.refuse(2, f"transactions of up to {max(widths):,} items hold {occurrences:,} pairs")
    tally.remarks += giant_baskets(widths)
    reach = sum(math.comb(int(row["width"]), 2) * float(row["reach"]) for row in rows)
    return Load(math.comb(encoded.items.rows, 2), occurrences, math.ceil(reach))


def count_pairs_at_once(lattice: Lattice, baskets: Table) -> Level:
    """The same with no shares and no buckets, as those need the baskets' widths."""
    table = lattice.work.create(
        "cooccurrences",
        "search/pairs/cooccurrences",
        baskets=baskets,
        min_count=lattice.encoded.min_count,
        lines=lattice.encoded.lines,
        share=Share(),
        buckets=None,
        slots=None,
    )
    return lattice.add_level(lattice.levels[0], "search/pairs/count_pairs", cooccurrences=[table])


def _count_share(lattice: Lattice, baskets: Table, share: Share, load: Load) -> Table:
    """Count each cell in an array if that is short enough, else filter by hash buckets first."""
    work, encoded, cells, occurrences = lattice.work, lattice.encoded, load.cells, load.occurrences
    values = {
        "baskets": baskets,
        "share": share,
        "min_count": encoded.min_count,
        "lines": encoded.lines,
    }
    # With twice as many buckets as could be filled, most of them stay under the threshold.
    wanted = 2 * load.most_frequent // share.of
    can_thin = occurrences > THINNED_ABOVE * load.most_frequent
    buckets, slots = None, None
    if cells <= min(MOST_BUCKETS, max(occurrences // 4, wanted)):
        slots = cells
    elif can_thin and min(cells, occurrences) // share.of > work.engine.macros.cheap_groups:
        slots = min(wanted, MOST_BUCKETS) | 1
        with work.engine.counting_in_arrays():
            buckets = work.create("buckets", "search/pairs/buckets", slots=slots, **values)
    with nullcontext() if slots != cells else work.engine.counting_in_arrays():
        return work.create(
            "cooccurrences", "search/pairs/cooccurrences", buckets=buckets, slots=slots, **values
        )

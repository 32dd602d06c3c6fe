"""Sparse data as a list of items per transaction, and the first state of a counter from that."""

import math
from dataclasses import dataclass

from sqlmine.db import Table
from sqlmine.search.counters import Counter, State
from sqlmine.search.lattice import Lattice, Level

SAMPLED_ROWS_PER_CHUNK = 10_000


@dataclass(frozen=True, eq=False)
class Baskets(Table):
    chunks: int = 1
    """Ranges of transactions that are listed, and later packed, one at a time."""


def list_baskets(lattice: Lattice) -> Baskets:
    work, lines = lattice.work, lattice.transactions.lines
    cuts, table = None, None
    if work.is_live and (most := work.engine.macros.rows_per_chunk):
        # A view's rows have not been counted.
        rows = lines.rows if lines.rows >= 0 else lattice.transactions.totals.source_rows
        if (wanted := math.ceil(rows / most)) > 1:
            one_in = math.ceil(rows / wanted / SAMPLED_ROWS_PER_CHUNK)
            cuts = work.create("search/pairs/cuts", lines=lines, chunks=wanted, one_in=one_in)
    chunks = cuts.rows + 1 if cuts else 1
    values = {
        "lines": lines,
        "items": lattice.items,
        "cuts": cuts,
        "min_count": lattice.thresholds.lowest,
    }
    for chunk in range(chunks):
        table = work.append(table, "search/pairs/baskets", chunk=chunk, **values)
    assert table is not None
    return Baskets(table.sql, table.rows, chunks)


def pack(lattice: Lattice, counter: Counter, baskets: Baskets, pairs: Level) -> State:
    """The counter's first state. After this the baskets are not needed."""
    work, state = lattice.work, None
    classes = work.create("search/pairs/classes", pairs=pairs, items=lattice.levels[0])
    for chunk in range(baskets.chunks):
        values = {"baskets": baskets, "classes": classes, "chunk": chunk, "chunks": baskets.chunks}
        members = None
        if counter.needs_positions:
            members = work.create("search/pairs/members", **counter.template_values, **values)
        state = counter.pack(2, "search/pairs/pair_occurrences", state, members=members, **values)
        work.drop(members)
    assert state is not None
    work.drop(baskets, classes)
    return state

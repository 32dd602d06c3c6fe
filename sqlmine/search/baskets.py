"""Sparse data as a list of items per transaction, and the first state of a counter from that."""

import math
from dataclasses import dataclass

from sqlmine.search.counters import Counter, State
from sqlmine.search.lattice import Lattice, Level
from sqlmine.workspace import Table

SAMPLED_ROWS_PER_PIECE = 10_000


@dataclass(frozen=True, eq=False)
class Baskets(Table):
    pieces: int = 1
    """Ranges of transactions that are gathered, and later packed, one at a time."""


def pieces_for(lattice: Lattice) -> int:
    rows_per_piece = lattice.work.engine.macros.rows_per_piece
    return math.ceil(lattice.encoded.lines.rows / rows_per_piece) if rows_per_piece else 1


def gather(lattice: Lattice, pieces: int = 1) -> tuple[Baskets, Level]:
    """The baskets, and level 1."""
    work, lines = lattice.work, lattice.encoded.lines
    cuts, table = None, None
    if pieces > 1:
        one_in = math.ceil(lattice.encoded.lines.rows / pieces / SAMPLED_ROWS_PER_PIECE)
        cuts = work.create("cuts", "search/pairs/cuts", lines=lines, pieces=pieces, one_in=one_in)
    pieces = cuts.rows + 1 if cuts else 1
    values = {"lines": lines, "items": lattice.encoded.items, "cuts": cuts}
    for piece in range(pieces):
        table = work.append(table, "baskets", "search/pairs/baskets", piece=piece, **values)
    assert table is not None
    baskets = Baskets(table.sql, table.rows, pieces)
    return baskets, lattice.add_level(None, "search/pairs/count_items", baskets=baskets)


def pack(lattice: Lattice, counter: Counter, baskets: Baskets, pairs: Level) -> State:
    """The counter's first state. After this the baskets are not needed."""
    work = lattice.work
    classes = work.create("classes", "search/pairs/classes", pairs=pairs, items=lattice.levels[0])
    state = None
    for piece in range(baskets.pieces):
        values = {"baskets": baskets, "classes": classes, "piece": piece, "pieces": baskets.pieces}
        members = None
        if counter.needs_positions:
            members = work.create(
                "members", "search/pairs/members", **counter.shape(lattice), **values
            )
        state = counter.pack(lattice, 2, "search/pairs/holdings", state, members=members, **values)
        work.drop(members)
    assert state is not None
    work.drop(baskets, classes)
    return state

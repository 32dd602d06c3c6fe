"""From the source's rows, in any layout, to a line per transaction and item, with the totals."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlmine.encode import wide
from sqlmine.encode.bins import Bin
from sqlmine.encode.lines import Lines, derive
from sqlmine.encode.names import Named, name_items
from sqlmine.encode.segments import Segments, find_segments, refuse_clashes
from sqlmine.encode.transactions import read_rows
from sqlmine.errors import Error
from sqlmine.options import Options
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.source import Source
from sqlmine.source.reading import WIDE_LAYOUTS, Reading
from sqlmine.workspace import Table, Workspace

REASONS_TO_LEAVE_OUT = ("oversized",)


@dataclass(frozen=True)
class Cut:
    """Transactions that were left out, and the source's rows before and after."""

    transactions: Table
    before: Lines
    after: Lines


@dataclass(frozen=True)
class Prepared:
    reading: Reading
    named: Named
    line_counts: Table
    """A row per item, frequent or not."""
    totals: Table
    total: Mapping[str, Any]
    """The columns of `totals`."""
    segments: Segments | None
    bins: dict[str, list[Bin]]
    negative_lines: int
    notes: list[str]

    @property
    def lines(self) -> Lines:
        return self.named.lines

    @property
    def advice(self) -> str | None:
        return self.segments.advice if self.segments else None


def prepare(work: Workspace, source: Source, options: Options) -> Prepared:
    reading = source.reading
    refuse_clashes(list(reading.by))
    identified = read_rows(work, source, options)
    rows = identified.rows
    spread = _spread(work, rows, reading, options)
    lines, cuts = spread.lines, {}

    def leave_out(reason: str, **values: Any) -> None:
        nonlocal rows, lines
        table = work.create(reason, f"encode/{reason}", lines=lines, rows=rows, **values)
        kept = derive(work, "encode/kept_lines", rows, left_out=table)
        lines = kept if lines is rows else derive(work, "encode/kept_lines", lines, left_out=table)
        cuts[reason], rows = Cut(table, rows, kept), kept

    if options.max_transaction_size:
        leave_out("oversized", max_size=options.max_transaction_size)

    thresholds = {
        "min_count": options.min_count or 1,
        "min_support": options.min_support and work.engine.sealed(options.min_support),
    }
    segments = None
    if reading.by:
        kept = replace(identified, rows=rows)
        segments = find_segments(work, kept, list(reading.by), options, **thresholds)
    totals = work.create(
        "totals",
        "encode/totals",
        rows=rows,
        all_rows=identified.rows,
        segments=segments,
        cuts=cuts,
        reasons=REASONS_TO_LEAVE_OUT,
        **thresholds,
    )
    total = work.values(totals, "source_rows", "transactions", "min_count", "heaviest_weight")
    if isinstance(total["transactions"], int) and total["transactions"] > LARGEST_NUMBER:
        raise Error(f"The weights add up to {total['transactions']:,}, and the limit is 10^15.")

    if not lines.rows and lines is rows:
        lines = replace(lines, rows=total["source_rows"])
    named = name_items(work, lines, options.taxonomy, options.level)
    return Prepared(
        reading=reading,
        named=named,
        line_counts=work.create("line_counts", "encode/line_counts", lines=named.lines),
        totals=totals,
        total=total,
        segments=segments,
        bins=spread.bins,
        negative_lines=_count_negative_lines(work, rows) if reading.value else 0,
        notes=[*source.notes, *spread.notes, *(segments.notes if segments else [])],
    )


def _spread(work: Workspace, rows: Lines, reading: Reading, options: Options) -> wide.Spread:
    if reading.layout in WIDE_LAYOUTS:
        return wide.spread(work, rows, reading, options)
    if reading.layout == "list":
        rows = derive(work, "encode/listed", rows, dropping=["item_list"], adding=["name"])
    return wide.Spread(rows)


def _count_negative_lines(work: Workspace, rows: Lines) -> int:
    for row in work.peek("encode/amounts", rows=rows):
        if row["infinite_lines"]:
            raise Error(f"value is infinite or NaN on {row['infinite_lines']:,} of the lines.")
        return int(row["negative_lines"])
    return 0

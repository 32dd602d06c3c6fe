"""From the source's rows, in any layout, to a line per transaction and item, with the totals."""

from dataclasses import dataclass, replace
from typing import Any, Self

from sqlmine.encode import wide
from sqlmine.encode.bins import Bin
from sqlmine.encode.lines import Lines, derive
from sqlmine.encode.names import Named, name_items
from sqlmine.encode.segments import Segments, refuse_clashes
from sqlmine.encode.totals import Cut, Totals, total_up
from sqlmine.encode.transactions import Identified, read_rows
from sqlmine.engines import Row
from sqlmine.errors import Error, NoTransactionsError, blaming
from sqlmine.options import Options
from sqlmine.patterns import regex
from sqlmine.source import Source
from sqlmine.source.reading import WIDE_LAYOUTS, Reading
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True)
class Prepared:
    reading: Reading
    named: Named
    line_counts: Table
    """A row per item, frequent or not."""
    identified: Identified
    totals: Totals
    bins: dict[str, list[Bin]]
    attributes: Table | None
    negative_lines: int
    notes: list[str]

    @property
    def lines(self) -> Lines:
        return self.named.lines

    def with_lines(self, work: Workspace, lines: Lines) -> Self:
        line_counts = work.create("line_counts", "encode/line_counts", lines=lines)
        return replace(self, named=replace(self.named, lines=lines), line_counts=line_counts)

    @property
    def segments(self) -> Segments | None:
        return self.totals.segments

    def highest_counts(self, work: Workspace) -> Table:
        """Holds the count of each segment's commonest item, frequent or not."""
        return work.create(
            "highest_counts",
            "encode/highest_support",
            lines=self.lines,
            line_counts=self.line_counts,
            segments=self.segments,
            transactions=self.totals.transactions,
        )

    def advice(self, options: Options) -> str | None:
        """For a run that proves too large, where the usual advice would miss the cause."""
        if self.segments and self.segments.advice:
            return self.segments.advice
        if options.has_floor:
            return "The best rules so far set too low a floor. Give max_length or min_count."
        return None


def prepare(
    work: Workspace, source: Source, options: Options, bins: dict[str, list[Bin]] | None = None
) -> Prepared:
    """`bins` are an earlier run's, where the rows must be read as it read its own."""
    reading = source.reading
    refuse_clashes(reading.segment_columns)
    identified = read_rows(work, source, options)
    rows = identified.rows
    spread = _spread(work, rows, reading, options, bins)
    lines, cuts = spread.lines, {}

    def leave_out(reason: str, **values: Any) -> None:
        nonlocal rows, lines
        table = work.create(reason, f"encode/{reason}", lines=lines, rows=rows, **values)
        kept = derive(work, "encode/kept_lines", rows, left_out=table)
        lines = kept if lines is rows else derive(work, "encode/kept_lines", lines, left_out=table)
        cuts[reason], rows = Cut(table, rows, kept), kept

    if outcome := _outcome(reading, options):
        leave_out("unknown_outcome", regex=work.engine.sealed(regex(f"{outcome}=", "")))
    if options.max_transaction_size:
        leave_out("oversized", max_size=options.max_transaction_size)
    identified = replace(identified, rows=rows)
    totals = total_up(work, identified, reading.segment_columns, options, cuts)
    if not (work.can_look and totals.transactions):
        work.refuse_rows(
            lambda row: _why_none(row, options), "encode/no_transactions", totals=totals.table
        )

    if lines is rows and not lines.rows:
        lines = replace(lines, rows=totals.source_rows)  # A view's rows have not been counted.
    named = name_items(work, lines, options.taxonomy, options.level)
    return Prepared(
        reading=reading,
        named=named,
        line_counts=work.create("line_counts", "encode/line_counts", lines=named.lines),
        identified=identified,
        totals=totals,
        bins=spread.bins,
        attributes=spread.attributes,
        negative_lines=_count_negative_lines(work, rows) if reading.value else 0,
        notes=[*source.notes, *spread.notes, *(totals.segments.notes if totals.segments else [])],
    )


def _why_none(totals: Row, options: Options) -> Error:
    if not totals["source_rows"]:
        cause = "no row passes where" if options.where else "it has no rows"
    elif totals["rows_without_transaction"] == totals["source_rows"]:
        cause = f"every row lacks its transaction{' or its time' * bool(options.time)}"
    elif totals["oversized_transactions"]:
        cause = "max_transaction_size leaves none"
    elif totals["unknown_outcome_transactions"]:
        cause = "no row has a value in the consequent's column"
    else:
        cause = "every weight is 0"
    return NoTransactionsError(f"The source has no transactions: {cause}. Nothing was changed.")


def _spread(
    work: Workspace,
    rows: Lines,
    reading: Reading,
    options: Options,
    bins: dict[str, list[Bin]] | None,
) -> wide.Spread:
    if reading.layout in WIDE_LAYOUTS:
        return wide.spread(work, rows, reading, options, bins)
    if reading.layout == "list":
        rows = derive(work, "encode/listed", rows, dropping=["item_list"], adding=["name"])
    return wide.Spread(rows)


def _outcome(reading: Reading, options: Options) -> str | None:
    """The one attribute that all of the consequents belong to."""
    if reading.layout != "attributes" or not options.consequent:
        return None
    items = options.consequent
    return next(
        (c for c in reading.headings or reading.cells if all(i.startswith(f"{c}=") for i in items)),
        None,
    )


def _count_negative_lines(work: Workspace, rows: Lines) -> int:
    with blaming("value must hold numbers"):
        found = work.peek("encode/amounts", rows=rows)
    for row in found:
        if row["infinite_lines"]:
            raise Error(f"value is infinite or NaN on {row['infinite_lines']:,} of the lines.")
        return int(row["negative_lines"])
    return 0

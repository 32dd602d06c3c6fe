"""From the source's rows, in any layout, to transactions: a line for each item that they hold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from sqlmine.db import Row, Table, Workspace
from sqlmine.db.matching import regex
from sqlmine.encode.bins import Bin
from sqlmine.encode.lines import Lines, derive
from sqlmine.encode.names import ItemNames, name_items
from sqlmine.encode.rows import SourceRows, read_rows
from sqlmine.encode.totals import LeftOut, Totals, total_up
from sqlmine.encode.wide import Unpivoted, unpivot
from sqlmine.errors import Error, NoTransactionsError, blaming
from sqlmine.options import ReadOptions
from sqlmine.options.groups import WIDE_LAYOUTS
from sqlmine.read import Source
from sqlmine.read.roles import Roles


@dataclass(frozen=True, eq=False)
class Transactions:
    lines: Lines
    line_counts: Table
    """A row per item in a segment, frequent or not, with its number of lines."""
    totals: Totals
    """N, in all and in each segment."""
    source: SourceRows
    roles: Roles
    names: ItemNames
    wide: Unpivoted
    negative_lines: int
    notes: list[str]

    def with_lines(self, work: Workspace, lines: Lines) -> Self:
        return replace(
            self, lines=lines, line_counts=work.create("encode/line_counts", lines=lines)
        )


def encode(
    work: Workspace,
    source: Source,
    options: ReadOptions,
    *,
    consequent: Sequence[str] | None = None,
    bins: dict[str, list[Bin]] | None = None,
    is_read_again: bool = False,
) -> Transactions:
    """Where `consequent` is one attribute, the rows that lack it are left out.

    `bins` are an earlier run's, where the rows must be read as it read its own.
    """
    roles = source.roles
    source_rows = read_rows(work, source, options, is_read_again)
    rows = source_rows.rows
    wide = Unpivoted(rows)
    if roles.layout in WIDE_LAYOUTS:
        wide = unpivot(work, rows, roles, options, bins)
    lines, left_out = wide.lines, {}
    if roles.layout == "list":
        lines = derive(work, "encode/listed", rows, ["item_list"], ["name"])

    def leave_out(reason: str, **values: object) -> None:
        nonlocal rows, lines
        table = work.create(f"encode/{reason}", lines=lines, rows=rows, **values)
        kept = derive(work, "encode/kept_lines", rows, left_out=table)
        lines = kept if lines is rows else derive(work, "encode/kept_lines", lines, left_out=table)
        left_out[reason], rows = LeftOut(table, rows, kept), kept

    if outcome := outcome_of(roles, consequent or ()):
        leave_out("unknown_outcome", regex=work.engine.quoted(regex(f"{outcome}=", "")))
    if options.max_transaction_size:
        leave_out("oversized", max_size=options.max_transaction_size)

    source_rows = replace(source_rows, rows=rows)
    totals = total_up(work, source_rows, roles.segment_columns, options.normal_range, left_out)
    if not (work.is_live and totals.transactions):
        work.fail_if_any(
            lambda row: _why_none(row, options), "encode/no_transactions", totals=totals.table
        )
    lines, names = name_items(work, lines, options.taxonomy, options.level)
    return Transactions(
        lines=lines,
        line_counts=work.create("encode/line_counts", lines=lines),
        totals=totals,
        source=source_rows,
        roles=roles,
        names=names,
        wide=wide,
        negative_lines=_count_negative_lines(work, rows) if roles.value else 0,
        notes=[*source.notes, *wide.notes],
    )


def outcome_of(roles: Roles, consequent: Sequence[str]) -> str | None:
    """The one attribute that all of the consequents belong to."""
    for column in roles.headings or roles.cells if roles.layout == "attributes" else ():
        if consequent and all(item.startswith(f"{column}=") for item in consequent):
            return column
    return None


def _why_none(totals: Row, options: ReadOptions) -> Error:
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


def _count_negative_lines(work: Workspace, rows: Lines) -> int:
    with blaming("value must hold numbers"):
        found = work.fetch_if_live("encode/amounts", rows=rows)
    for row in found:
        if row["infinite_lines"]:
            raise Error(f"value is infinite or NaN on {row['infinite_lines']:,} of the lines.")
        return int(row["negative_lines"])
    return 0

"""Counts the transactions, in all and in each segment."""

from dataclasses import dataclass

from sqlmine.db import Table, Workspace
from sqlmine.encode.lines import Lines, series
from sqlmine.encode.rows import SourceRows
from sqlmine.errors import Error
from sqlmine.options.kinds import LARGEST_NUMBER


@dataclass(frozen=True)
class LeftOut:
    """Transactions that were left out, and the source's rows before and after."""

    transactions: Table
    before: Lines
    after: Lines


@dataclass(frozen=True)
class Totals:
    """In a script, the numbers are subqueries."""

    table: Table
    segments: Table
    """A row per segment, with its N. A run without segments has the one segment 0."""
    by: dict[str, str]
    """The user's names of the segment columns, by the names that they have in `segments`."""
    source_rows: int
    transactions: int
    heaviest_weight: int

    @property
    def weight_bits(self) -> int:
        """How many binary digits the heaviest weight has. A script must allow for any."""
        heaviest = self.heaviest_weight if isinstance(self.heaviest_weight, int) else LARGEST_NUMBER
        return max(heaviest.bit_length(), 1)


def total_up(
    work: Workspace,
    source: SourceRows,
    segment_columns: list[str],
    normal_range: tuple[float, float] | None = None,
    left_out: dict[str, LeftOut] | None = None,
) -> Totals:
    table = segments = work.create("encode/totals", rows=source.rows, left_out=left_out or {})
    by = dict(zip(series("by", len(segment_columns)), segment_columns, strict=True))
    if by:
        normal = [work.engine.quoted(bound) for bound in normal_range or ()]
        segments = work.create("encode/segments", source=source, by=list(by), normal=normal)
    numbers = work.scalars(table, "source_rows", "transactions", "heaviest_weight")
    if work.is_live and numbers["transactions"] > LARGEST_NUMBER:
        raise Error(f"The weights add up to {numbers['transactions']:,}, and the limit is 10^15.")
    return Totals(table, segments, by, **numbers)

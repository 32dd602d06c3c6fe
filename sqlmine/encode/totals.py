"""N, and the counts that the thresholds come to."""

from dataclasses import dataclass

from sqlmine.encode.lines import Lines
from sqlmine.encode.segments import Segments, find_segments
from sqlmine.encode.transactions import Identified
from sqlmine.errors import Error
from sqlmine.options import Options
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.workspace import Table, Workspace

REASONS_TO_LEAVE_OUT = ("unknown_outcome", "oversized")


@dataclass(frozen=True)
class Cut:
    """Transactions that were left out, and the source's rows before and after."""

    transactions: Table
    before: Lines
    after: Lines


@dataclass(frozen=True)
class Thresholds:
    min_count: int
    """The lowest of any segment's."""
    segments: Segments | None


@dataclass(frozen=True)
class Totals:
    """In a script, the numbers are subqueries."""

    table: Table
    source_rows: int
    transactions: int
    min_count: int
    heaviest_weight: int
    segments: Segments | None

    @property
    def thresholds(self) -> Thresholds:
        return Thresholds(self.min_count, self.segments)


def total_up(
    work: Workspace, identified: Identified, by: list[str], options: Options, cuts: dict[str, Cut]
) -> Totals:
    thresholds = {
        "min_count": options.min_count,
        "min_support": options.min_support and work.engine.sealed(options.min_support),
    }
    segments = find_segments(work, identified, by, options, **thresholds) if by else None
    table = work.create(
        "totals",
        "encode/totals",
        rows=identified.rows,
        segments=segments,
        cuts=cuts,
        reasons=REASONS_TO_LEAVE_OUT,
        **thresholds,
    )
    numbers = work.values(table, "source_rows", "transactions", "min_count", "heaviest_weight")
    if work.can_look and numbers["transactions"] > LARGEST_NUMBER:
        raise Error(f"The weights add up to {numbers['transactions']:,}, and the limit is 10^15.")
    return Totals(table, segments=segments, **numbers)

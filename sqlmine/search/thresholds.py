"""The count that makes an itemset frequent in each segment."""

import math
from dataclasses import dataclass, field, replace
from typing import Self

from sqlmine.db import Row, Table, Workspace
from sqlmine.encode.totals import Totals
from sqlmine.options.groups import SupportOptions

MOST_NAMED = 5
SAFER_COUNT = 10


@dataclass(frozen=True, eq=False)
class Thresholds(Table):
    """A row per segment: its `transactions` and `min_count`, and whether it `is_mined`."""

    lowest: int = 1
    advice: str | None = None
    """For a run that proves too large, where the usual advice would miss the cause."""
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, work: Workspace, totals: Totals, options: SupportOptions) -> Self:
        table = work.create(
            "search/thresholds",
            segments=totals.segments,
            min_count=options.min_count,
            min_support=options.min_support and work.engine.quoted(options.min_support),
            min_transactions=options.min_transactions or 1,
        )
        return cls(table.sql).moved_to(work, table)

    def moved_to(self, work: Workspace, table: Table) -> Self:
        lowest = work.scalars(work.subquery("search/lowest_threshold", thresholds=table), "lowest")
        return replace(self, sql=table.sql, **lowest)

    def with_warnings(
        self, work: Workspace, totals: Totals, min_support: float | None, *, has_floor: bool
    ) -> Self:
        """What to tell a user whose smallest segments have next to no threshold."""
        values = {"thresholds": self, "most": MOST_NAMED}
        smallest = work.fetch_if_live("search/small_segments", **values) if totals.by else []
        if not smallest:
            return self

        def listed(under: int, *, with_threshold: bool = True) -> str:
            rows = (row for row in smallest if row["is_mined"] and row["min_count"] < under)
            return "; ".join(_describe(row, totals.by, with_threshold) for row in rows)

        first, notes, advice = smallest[0], [], None
        if skipped := first["skipped"]:
            notes.append(f"Segments skipped as too small: {skipped:,} of {totals.segments.rows:,}.")
        if min_support and first["min_count"] < max(first["highest_threshold"], SAFER_COUNT):
            count = max(SAFER_COUNT, 2 * first["min_count"])
            cure = f"min_count={count} or min_transactions={math.ceil(count / min_support)}"
            advice = (
                f"The smallest segments have the lowest thresholds: {listed(count)}. Try {cure}."
            )
            if first["at_one"]:
                notes.append(
                    f"One transaction makes a rule in {first['at_one']:,} of the segments, such as "
                    f"{listed(2)}. Try {cure}."
                )
        elif has_floor and not min_support:
            small = listed(under=first["highest_threshold"] + 1, with_threshold=False)
            advice = (
                f"The floor stays lowest in small segments, such as {small}. "
                "Give min_transactions, min_count or max_length."
            )
        return replace(self, advice=advice, notes=notes)


def _describe(row: Row, columns: dict[str, str], with_threshold: bool) -> str:
    def shown(value: object) -> str:
        return repr(value) if isinstance(value, str) else "NULL" if value is None else str(value)

    values = ", ".join(f"{name}={shown(row[column])}" for column, name in columns.items())
    threshold = f"{row['min_count']:,} of " if with_threshold else "N = "
    return f"{values} ({threshold}{row['transactions']:,})"

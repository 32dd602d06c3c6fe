"""Segments, and what to tell a user whose smallest ones have next to no threshold."""

import math
from dataclasses import dataclass, field
from typing import Any

from sqlmine.encode.transactions import Identified, names
from sqlmine.engines import Row
from sqlmine.errors import Error
from sqlmine.measures import every_measure
from sqlmine.options import Options
from sqlmine.summary import RESULT_COLUMNS
from sqlmine.workspace import Table, Workspace

MOST_NAMED = 5
SAFER_COUNT = 10


@dataclass(frozen=True, eq=False)
class Segments(Table):
    columns: dict[str, str] = field(default_factory=dict)
    """The user's names, by the names that they have in this table."""
    advice: str | None = None
    """For a run that proves too large."""
    notes: list[str] = field(default_factory=list)


def refuse_clashes(by: list[str]) -> None:
    lowered = [name.lower() for name in by]
    for name in by:
        if name.lower() in {*RESULT_COLUMNS, *every_measure()} or lowered.count(name.lower()) > 1:
            raise Error(
                f"The results have another column {name!r}. "
                f"Rename it, as in by={name + ' AS segment_' + name!r}."
            )


def find_segments(
    work: Workspace, identified: Identified, by: list[str], options: Options, **thresholds: Any
) -> Segments:
    columns = dict(zip(names("by", len(by)), by, strict=True))
    table = work.create(
        "segments",
        "encode/segments",
        rows=identified.rows,
        numbered=identified.numbered,
        by=list(columns),
        min_transactions=options.min_transactions or 1,
        **thresholds,
    )
    if options.normal_range:
        low, high = map(work.engine.sealed, options.normal_range)
        known = {**vars(identified), "by": list(columns), "low": low, "high": high}
        table = work.create("contexts", "context/segments", segments=table, **known, **thresholds)
    smallest = work.peek("encode/small_segments", segments=table, most=MOST_NAMED)
    if not smallest:
        return Segments(table.sql, table.rows, columns)

    def listed(under: int, *, with_threshold: bool = True) -> str:
        rows = (row for row in smallest if row["is_mined"] and row["min_count"] < under)
        return "; ".join(_describe(row, columns, with_threshold) for row in rows)

    first, notes, advice = smallest[0], [], None
    if first["skipped"]:
        notes.append(f"Segments skipped as too small: {first['skipped']:,} of {table.rows:,}.")
    if options.min_support and first["min_count"] < max(first["highest_threshold"], SAFER_COUNT):
        count = max(SAFER_COUNT, 2 * first["min_count"])
        cure = f"min_count={count} or min_transactions={math.ceil(count / options.min_support)}"
        advice = f"The smallest segments have the lowest thresholds: {listed(count)}. Try {cure}."
        if first["at_one"]:
            notes.append(
                f"One transaction makes a rule in {first['at_one']:,} of the segments, such as "
                f"{listed(2)}. Try {cure}."
            )
    elif options.has_floor and not options.min_support:
        small = listed(under=first["highest_threshold"] + 1, with_threshold=False)
        advice = (
            f"The floor stays lowest in small segments, such as {small}. "
            "Give min_transactions, min_count or max_length."
        )
    return Segments(table.sql, table.rows, columns, advice, notes)


def _describe(row: Row, columns: dict[str, str], with_threshold: bool) -> str:
    def shown(value: object) -> str:
        return repr(value) if isinstance(value, str) else "NULL" if value is None else str(value)

    values = ", ".join(f"{name}={shown(row[column])}" for column, name in columns.items())
    threshold = f"{row['min_count']:,} of " if with_threshold else "N = "
    return f"{values} ({threshold}{row['transactions']:,})"

"""Reads the source's rows, and gives each the id of its transaction."""

from contextlib import nullcontext
from dataclasses import dataclass
from numbers import Number
from typing import Any

from sqlmine.encode.lines import Lines, derive
from sqlmine.engines import Engine, Row
from sqlmine.errors import Error, blaming
from sqlmine.options import Options
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.quoting import Name, seal_in_brackets
from sqlmine.source import Source
from sqlmine.source.reading import Term
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True)
class Identified:
    rows: Lines
    numbered: Table | None = None
    """A row per transaction, where the source has no one column for their ids."""
    keys: tuple[str, ...] = ()
    """The columns of `numbered` that tell the transactions apart."""


def read_rows(work: Workspace, source: Source, options: Options) -> Identified:
    reading = source.reading
    is_plain = len(reading.keys) <= 1 and not (
        reading.segment_columns or reading.weight or reading.time
    )
    keys = ["transaction_id"] if is_plain else names("key", max(len(reading.keys), 1))
    by = names("by", len(reading.by))
    rows = _select(work, source, options, keys, by)
    if is_plain:
        return Identified(rows)
    if options.session_gap is not None:
        with blaming("time must hold timestamps, dates or numbers of seconds"):
            rows = _split_visits(work, rows, keys, options.session_gap)
        keys = [*keys, "visit"]

    normal = [work.engine.sealed(bound) for bound in options.normal_range or ()]
    segments = names("by", len(reading.segment_columns))
    amounts = " and ".join(name for name in ("weight", "context") if name in rows.columns)
    shape = {"keys": keys, "by": by, "segments": segments}
    with blaming(f"{amounts} must hold numbers") if amounts else nullcontext():
        numbered = work.create(
            "numbered", "encode/transactions/numbered", rows=rows, normal=normal, **shape
        )
    if rows.is_weighted:
        work.refuse_rows(
            lambda row: _misweighted(row, [row[key] for key in keys[: len(reading.keys)]]),
            "encode/transactions/misweighted",
            numbered=numbered,
            most=LARGEST_NUMBER,
        )
    identified = derive(
        work,
        "encode/transactions/identified",
        rows,
        dropping=[*keys, *by, "weight", "context"],
        adding=["transaction_id", *["segment"] * bool(segments), *["weight"] * rows.is_weighted],
        numbered=numbered,
        **shape,
    )
    work.drop(rows)
    return Identified(identified, numbered, (*keys, *["segment"] * bool(segments)))


def names(word: str, count: int) -> list[str]:
    return [f"{word}_{number}" for number in range(count)]


def row_terms(
    engine: Engine, source: Source, options: Options, keys: list[str], by: list[str]
) -> dict[str, Any]:
    """What sql/encode/rows.sql reads."""

    def sql(term: Term | str) -> str:
        if isinstance(term, Term) and not term.is_column:
            return seal_in_brackets(term.text)
        return engine.sealed(Name(term.text if isinstance(term, Term) else term))

    reading = source.reading
    roles = {
        **dict(zip(keys, reading.keys, strict=False)),
        "item_list" if reading.layout == "list" else "name": reading.item,
        "label": reading.label,
        "event_time": reading.time,
        "weight": reading.weight,
        "amount": reading.value,
        "context": reading.context,
        **dict(zip(by, reading.by.values(), strict=True)),
        **dict(zip(names("cell", len(reading.cells)), reading.cells, strict=True)),
    }
    return {
        "relation": source.relation,
        "terms": {role: sql(term) for role, term in roles.items() if term is not None},
        "numbered_as": None if reading.keys else keys[0],
        "where": options.where and sql(Term(options.where, is_column=False)),
    }


def _select(
    work: Workspace, source: Source, options: Options, keys: list[str], by: list[str]
) -> Lines:
    values = row_terms(work.engine, source, options, keys, by)
    # The rows are read several times, so they are stored unless the source is a plain table.
    has_sql = source.reading.needs(options.where).expressions
    is_view = source.is_stable and not (has_sql or values["numbered_as"] or options.reads_twice)
    table = (work.define if is_view else work.create)("rows", "encode/rows", **values)
    return Lines(table.sql, table.rows, (*filter(None, [values["numbered_as"]]), *values["terms"]))


def _split_visits(work: Workspace, rows: Lines, keys: list[str], gap: float) -> Lines:
    times = [row["event_time"] for row in work.peek("encode/transactions/some_time", rows=rows)]
    is_number = any(isinstance(time, Number) for time in times)
    if not (is_number or gap.is_integer()):
        raise Error(f"Between timestamps, session_gap must be whole seconds, not {gap:g}.")
    return derive(
        work,
        "encode/transactions/sessions",
        rows,
        dropping=["event_time"],
        adding=["visit"],
        keys=keys,
        gap=int(gap) if gap.is_integer() else work.engine.sealed(gap),
        is_number=is_number,
        is_text=any(isinstance(time, str) for time in times),
    )


def _misweighted(row: Row, key: list[object]) -> Error:
    lightest, heaviest = row["lightest"], row["heaviest"]
    if row["unweighted_rows"]:
        fault = "has no weight"
    elif lightest < heaviest:
        fault = f"has both {lightest:g} and {heaviest:g}"
    else:
        fault = f"has {lightest:g}"
    subject = f"transaction {', '.join(map(repr, key))}" if key else "a row"
    return Error(
        "weight must be one whole number from 0 to 10^15 for each transaction, but "
        f"{subject} {fault}. For a line's quantity or price, use value."
    )

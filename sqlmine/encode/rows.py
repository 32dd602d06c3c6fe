"""Reads the source's rows, and gives each the id of its transaction."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from numbers import Number
from typing import Any

from sqlmine.db import Engine, Name, Row, Table, Workspace
from sqlmine.db.quoting import verbatim_expression
from sqlmine.encode.lines import Lines, derive, series
from sqlmine.errors import Error, blaming
from sqlmine.options import ReadOptions
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.read import Source
from sqlmine.read.roles import Expression


@dataclass(frozen=True)
class SourceRows:
    rows: Lines
    numbered: Table | None = None
    """A row per transaction, where the source has no one column for their ids."""
    keys: tuple[str, ...] = ()
    """The columns of `numbered` that tell the transactions apart."""
    customers: Table | None = None
    """A row per transaction whose customer is known, with a `customer_id`."""


def read_rows(
    work: Workspace, source: Source, options: ReadOptions, is_read_again: bool
) -> SourceRows:
    read = _identified_rows(work, source, options, is_read_again)
    if not options.has_customers:
        return read
    visitor = None if source.roles.customer else series("key", len(source.roles.keys))
    customers = work.create("encode/transactions/customers", source=read, visitor=visitor)
    if not visitor:
        keys = [key for key in read.keys if key != "segment"]
        values = {"customers": customers, "source": read, "keys": keys}
        work.fail_if_any(
            lambda row: _shared([row[key] for key in keys or ["transaction_id"]]),
            "encode/transactions/shared",
            **values,
        )
    columns = tuple(column for column in read.rows.columns if column != "customer")
    return replace(read, rows=replace(read.rows, columns=columns), customers=customers)


def _identified_rows(
    work: Workspace, source: Source, options: ReadOptions, is_read_again: bool
) -> SourceRows:
    roles = source.roles
    is_plain = len(roles.keys) <= 1 and not (roles.segment_columns or roles.weight or roles.time)
    keys = ["transaction_id"] if is_plain else series("key", max(len(roles.keys), 1))
    by = series("by", len(roles.by))
    values = row_terms(work.engine, source, options.where, keys, by)
    # The rows are read several times, so they are stored unless the source is a plain table.
    has_sql = roles.needed_columns(options.where).expressions
    is_view = source.is_stable and not (has_sql or values["numbered_as"] or is_read_again)
    table = (work.view if is_view else work.create)("encode/rows", **values)
    rows = Lines(table.sql, table.rows, (*filter(None, [values["numbered_as"]]), *values["terms"]))
    if is_plain:
        return SourceRows(rows)
    if options.session_gap is not None:
        with blaming("time must hold timestamps, dates or numbers of seconds"):
            rows = _split_visits(work, rows, keys, options.session_gap)
        keys = [*keys, "visit"]

    normal = [work.engine.quoted(bound) for bound in options.normal_range or ()]
    segments = series("by", len(roles.segment_columns))
    amounts = " and ".join(name for name in ("weight", "context") if name in rows.columns)
    shape = {"keys": keys, "by": by, "segments": segments}
    with blaming(f"{amounts} must hold numbers") if amounts else nullcontext():
        numbered = work.create("encode/transactions/numbered", rows=rows, normal=normal, **shape)
    if rows.is_weighted:
        work.fail_if_any(
            lambda row: _misweighted(row, [row[key] for key in keys[: len(roles.keys)]]),
            "encode/transactions/misweighted",
            numbered=numbered,
            most=LARGEST_NUMBER,
        )
    dropping = [*keys, *by, "weight", "context"]
    adding = ["transaction_id", *["segment"] * bool(segments), *["weight"] * rows.is_weighted]
    template = "encode/transactions/identified"
    identified = derive(work, template, rows, dropping, adding, numbered=numbered, **shape)
    work.drop(rows)
    return SourceRows(identified, numbered, (*keys, *["segment"] * bool(segments)))


def row_terms(
    engine: Engine, source: Source, where: str | None, keys: list[str], by: list[str]
) -> dict[str, Any]:
    """What sql/encode/rows.sql reads."""

    def sql(term: Expression | str) -> str:
        if isinstance(term, Expression) and not term.is_column:
            return verbatim_expression(term.text)
        return engine.quoted(Name(term.text if isinstance(term, Expression) else term))

    roles = source.roles
    columns = {
        **dict(zip(keys, roles.keys, strict=False)),
        "item_list" if roles.layout == "list" else "name": roles.item,
        "label": roles.label,
        "event_time": roles.time,
        "weight": roles.weight,
        "amount": roles.value,
        "context": roles.context,
        "customer": roles.customer,
        **dict(zip(by, roles.by.values(), strict=True)),
        **dict(zip(series("cell", len(roles.cells)), roles.cells, strict=True)),
    }
    return {
        "relation": source.relation,
        "terms": {role: sql(term) for role, term in columns.items() if term is not None},
        "numbered_as": None if roles.keys else keys[0],
        "where": where and sql(Expression(where, is_column=False)),
    }


def _split_visits(work: Workspace, rows: Lines, keys: list[str], gap: float) -> Lines:
    times = [
        row["event_time"] for row in work.fetch_if_live("encode/transactions/some_time", rows=rows)
    ]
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
        gap=int(gap) if gap.is_integer() else work.engine.quoted(gap),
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


def _shared(key: list[object]) -> Error:
    return Error(
        f"Transaction {', '.join(map(repr, key))} has more than one customer. If each customer's "
        "transactions are numbered separately, name the customer's column in transaction too."
    )

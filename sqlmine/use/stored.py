"""A stored run as the templates in sql/use/ see it, and checks on what users ask of it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from sqlmine import readable
from sqlmine.encode.bins import Bin, tests_for
from sqlmine.engines import Engine
from sqlmine.errors import Error, list_names
from sqlmine.handle import Handle
from sqlmine.measures import every_measure
from sqlmine.patterns import regex
from sqlmine.sheet import find_column
from sqlmine.summary import kinds_of


@dataclass(frozen=True)
class Stored:
    items: str
    itemsets: str
    rules: str
    names: str | None
    by: list[str]
    attributes: list[str]
    """For each column of attributes, a pattern that its items fit."""

    @classmethod
    def of(cls, handle: Handle, engine: Engine) -> Self:
        if not handle.run.options["rules"]:
            raise Error(f"The run {str(handle.into)!r} has no rules: it was made with rules=False.")
        items, itemsets, rules, names = (
            handle.table(engine, kind) for kind in ("items", "itemsets", "rules", "names")
        )
        roles = handle.run.roles
        columns = roles["columns"] if roles["layout"] == "attributes" else []
        attributes = [engine.sealed(regex(f"{column}=", "")) for column in columns]
        has_names = "names" in kinds_of(handle.run.options)
        return cls(
            items, itemsets, rules, names if has_names else None, handle.by(engine), attributes
        )


def measures_in(handle: Handle, engine: Engine) -> list[str]:
    """The table says, as an earlier version of sqlmine may have known fewer."""
    head = engine.select("encode/head", relation=handle.table(engine, "rules"), rows=0)
    stored = handle.spelled(engine.answer(head)[0])
    return [name for name in (*every_measure(), "adjusted_support") if name in stored]


def stored_measure(handle: Handle, engine: Engine, measure: str) -> str:
    if measure not in (stored := ["support_count", *measures_in(handle, engine)]):
        raise Error(
            f"The run has no measure {measure!r}. It has {list_names(stored, measure)}. "
            "Mine with measures to get more."
        )
    return measure


def as_text(items: object) -> list[str]:
    """Items are matched as text, with 7.0 as 7."""
    many = items if isinstance(items, Iterable) and not isinstance(items, str) else [items]
    return list(dict.fromkeys(map(_spelled, many)))


def spellings(handle: Handle, engine: Engine, segment: list[str] | None = None) -> dict[str, str]:
    """The run's items as text, by each text that names one. A name comes before a code."""
    has_codes = handle.run.options["label"] is not None and handle.run.options["taxonomy"] is None
    values = {"run": Stored.of(handle, engine), "segment": segment, "has_codes": has_codes}
    rows = engine.fetch(engine.select("use/items", **values))
    codes = {row["code_text"]: row["spelling"] for row in rows if has_codes}
    return codes | {row["spelling"]: row["spelling"] for row in rows}


def segment_values(handle: Handle, engine: Engine, segment: Mapping[str, Any] | None) -> list[str]:
    """The value of each segment column, ready for a template."""
    columns = handle.run.segment_columns
    given = {find_column(columns, name, "The run's by"): v for name, v in (segment or {}).items()}
    if missing := [column for column in columns if column not in given]:
        raise Error(
            f"The run has segments. Say which one with segment: a value for {missing[0]!r}."
        )
    wanted = tuple(None if given[column] is None else _spelled(given[column]) for column in columns)
    if columns:
        values = {"run": Stored.of(handle, engine), "segments": handle.table(engine, "segments")}
        mined = [row[:-1] for row in engine.answer(engine.select("use/segments", **values))[1]]
        if wanted not in map(tuple, mined):
            asked, *others = ("/".join(map(str, values)) for values in (wanted, *mined))
            raise Error(f"No segment {asked!r} was mined. Segments: {list_names(others, asked)}.")
    return list(map(engine.sealed, wanted))


def binned(handle: Handle, item: str) -> str:
    """`age=20` as `age=[18,33)`, if the run binned that column."""
    column, _, text = item.rpartition("=")
    with suppress(KeyError, ValueError):
        number = float(text)
        for sign, edge, label in tests_for([Bin(**each) for each in handle.run.bins[column]]):
            if number == edge if sign == "=" else number < edge:
                return f"{column}={label}"
    return item


def _spelled(item: object) -> str:
    text = readable.text(item)
    whole, point, fraction = text.partition(".")
    is_whole = whole.removeprefix("-").isdigit() and point and set(fraction) == {"0"}
    return whole if is_whole else text

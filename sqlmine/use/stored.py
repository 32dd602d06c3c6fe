"""A stored run as the templates in sql/use/ see it, and checks on what users ask of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from sqlmine.engines import Engine
from sqlmine.errors import Error, list_names
from sqlmine.handle import Handle
from sqlmine.measures import catalogue, optional_measures
from sqlmine.sheet import find_column
from sqlmine.summary import kinds_of


@dataclass(frozen=True)
class Stored:
    items: str
    itemsets: str
    rules: str
    names: str | None
    by: list[str]

    @classmethod
    def of(cls, handle: Handle, engine: Engine) -> Self:
        if not handle.run.options["rules"]:
            raise Error(f"The run {str(handle.into)!r} has no rules: it was made with rules=False.")
        items, itemsets, rules, names = (
            handle.table(engine, kind) for kind in ("items", "itemsets", "rules", "names")
        )
        has_names = "names" in kinds_of(handle.run.options)
        return cls(items, itemsets, rules, names if has_names else None, handle.by(engine))


def measures_in(handle: Handle) -> list[str]:
    options = handle.run.options
    optional = optional_measures([*(options["measures"] or ()), options["rank_by"] or "lift"])
    valued = catalogue("valued") if options["value"] else ()
    return [*catalogue("standard"), "support_count", *valued, *optional]


def stored_measure(handle: Handle, measure: str) -> str:
    if measure not in (stored := measures_in(handle)):
        raise Error(
            f"The run has no measure {measure!r}. It has {list_names(stored, measure)}. "
            "Mine with measures to get more."
        )
    return measure


def as_text(items: object) -> list[str]:
    """Items are matched as text, with 7.0 as 7."""
    many = items if isinstance(items, Iterable) and not isinstance(items, str) else [items]
    return list(dict.fromkeys(map(_spelled, many)))


def segment_values(handle: Handle, engine: Engine, segment: Mapping[str, Any] | None) -> list[str]:
    """The value of each segment column, ready for a template."""
    columns = handle.run.segment_columns
    given = {find_column(columns, name, "The run's by"): v for name, v in (segment or {}).items()}
    if missing := [column for column in columns if column not in given]:
        raise Error(
            f"The run has segments. Say which one with segment: a value for {missing[0]!r}."
        )
    return [engine.sealed(None if given[c] is None else _spelled(given[c])) for c in columns]


def _spelled(item: object) -> str:
    text = str(item).lower() if isinstance(item, bool) else str(item)
    whole, point, fraction = text.partition(".")
    is_whole = whole.removeprefix("-").isdigit() and point and set(fraction) == {"0"}
    return whole if is_whole else text

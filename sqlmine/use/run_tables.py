"""A stored run as the templates in sql/use/ see it, and checks on what users ask of it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from sqlmine import formatting
from sqlmine.db import Engine, Table
from sqlmine.db.matching import have_same_types, look_up, regex
from sqlmine.encode.bins import Bin, tests_for
from sqlmine.errors import Error, list_names
from sqlmine.options.declare import checked
from sqlmine.options.kinds import TEXT
from sqlmine.read.reader import find_column
from sqlmine.store.run import StoredRun
from sqlmine.store.tables import kinds_of


@dataclass(frozen=True)
class RunTables:
    items: str
    itemsets: str
    rules: str
    segments: str
    summary: str
    names: str | None
    has_codes: bool
    """Whether `items` has each item's code beside its label."""
    has_labels: bool
    by: list[str]
    attributes: list[str]
    """For each column of attributes, a pattern that its items fit."""
    has_same_by: list[bool]
    has_same_items: bool = True
    """Whether the new rows' segment columns and items have the types of the run's own."""

    @classmethod
    def of(cls, stored: StoredRun, engine: Engine) -> Self:
        options, roles, by = stored.summary.options, stored.summary.roles, stored.by(engine)
        if not options["rules"]:
            raise Error(f"The run {str(stored.into)!r} has no rules: it was made with rules=False.")
        columns = roles["columns"] if roles["layout"] == "attributes" else []
        return cls(
            items=stored.table(engine, "items"),
            itemsets=stored.table(engine, "itemsets"),
            rules=stored.table(engine, "rules"),
            segments=stored.table(engine, "segments"),
            summary=stored.table(engine, "run"),
            names=stored.table(engine, "names")
            if "names" in kinds_of(options, stored.summary.format_version)
            else None,
            has_codes=options["label"] is not None and options["taxonomy"] is None,
            has_labels=options["label"] is not None,
            by=by,
            attributes=[engine.quoted(regex(f"{column}=", "")) for column in columns],
            has_same_by=[True] * len(by),
        )

    @property
    def has_taxonomy(self) -> bool:
        return bool(self.names) and not self.has_codes

    def facing(self, engine: Engine, lines: Table, by: list[str]) -> Self:
        """The same, ready to be compared with these new lines."""
        own = ["code" if self.has_codes else "item", *self.by]
        items, *others = have_same_types(engine, (self.items, own), (lines, ["name", *by]))
        return replace(self, has_same_items=items, has_same_by=others)

    def items_named(self, engine: Engine, names: Sequence[str]) -> dict[str, list[str]]:
        """The items that each name means, as text. A label comes before a code."""
        codes = look_up(engine, self.items, "code", names, "item") if self.has_codes else {}
        return codes | look_up(engine, self.items, "item", names)

    def spellings(self, engine: Engine, segment: list[str] | None = None) -> list[str]:
        rows = engine.fetch(engine.select("use/items", run=self, segment=segment))
        return sorted(row["spelling"] for row in rows)


def stored_measure(stored: StoredRun, engine: Engine, measure: str) -> str:
    if checked("A measure", TEXT, measure) not in (
        known := ["support_count", *stored.measures(engine)]
    ):
        raise Error(
            f"The run has no measure {measure!r}. It has {list_names(known, measure)}. "
            "Mine with measures to get more."
        )
    return measure


def as_text(items: object) -> list[str]:
    """One item, or several."""
    many = items if isinstance(items, Iterable) and not isinstance(items, str) else [items]
    return list(dict.fromkeys(map(formatting.text, many)))


def segment_values(
    stored: StoredRun, engine: Engine, segment: Mapping[str, Any] | None
) -> list[str]:
    """The value of each segment column as the run spells it, ready for a template."""
    if not isinstance(segment or {}, Mapping):
        raise Error(f"segment must map columns to values, as in {{'store': 7}}, not {segment!r}.")
    columns, run = stored.summary.segment_columns, RunTables.of(stored, engine)
    given = {find_column(columns, name, "The run's by"): v for name, v in (segment or {}).items()}
    if missing := [column for column in columns if column not in given]:
        raise Error(
            f"The run has segments. Say which one with segment: a value for {missing[0]!r}."
        )
    if not columns:
        return []

    def meanings(column: str, value: object) -> Sequence[str | None]:
        if value is None:
            return [None]
        return look_up(engine, run.segments, column, as_text([value])).get(
            formatting.text(value), []
        )

    wanted = [meanings(sql, given[column]) for sql, column in zip(run.by, columns, strict=True)]
    mined = engine.answer(engine.select("use/segments", run=run))[1]
    for values in mined:
        if all(value in meant for value, meant in zip(values, wanted, strict=True)):
            return list(map(engine.quoted, values))
    asked, *others = ("/".join(map(formatting.text, v)) for v in (map(given.get, columns), *mined))
    raise Error(f"No segment {asked!r} was mined. Segments: {list_names(others, asked)}.")


def binned(stored: StoredRun, item: str) -> str:
    """`age=20` as `age=[18,33)`, if the run binned that column."""
    column, _, text = item.rpartition("=")
    with suppress(KeyError, ValueError):
        number = float(text)
        for sign, edge, label in tests_for([Bin(**each) for each in stored.summary.bins[column]]):
            if number == edge if sign == "=" else number < edge:
                return f"{column}={label}"
    return item

"""Filters and sorts a stored run's rules."""

# `option` is dataclasses.field, with metadata.
# ruff: noqa: RUF009

from dataclasses import dataclass
from pathlib import Path

from sqlmine import export
from sqlmine.engines import Engine, Row
from sqlmine.errors import Error, list_names
from sqlmine.export.target import Output
from sqlmine.handle import Handle
from sqlmine.options import Names
from sqlmine.options.declared import Declared, option
from sqlmine.options.kinds import ITEMS, NUMBER, SIZE, TEXT
from sqlmine.patterns import Patterns, escaped
from sqlmine.quoting import seal_in_brackets
from sqlmine.use.stored import Stored, as_text, stored_measure

SIDES = {
    "item": ("antecedent", "consequent"),
    "antecedent": ("antecedent",),
    "consequent": ("consequent",),
}


@dataclass(frozen=True, kw_only=True)
class Filters(Declared):
    item: Names | None = option(ITEMS, "Items that the rule holds on either side. * is a wildcard.")
    antecedent: Names | None = option(ITEMS, "Items that it holds on the left.")
    consequent: Names | None = option(ITEMS, "Items that it holds on the right.")
    min_support: float | None = option(NUMBER, "The least support.")
    min_confidence: float | None = option(NUMBER, "The least confidence.")
    min_lift: float | None = option(NUMBER, "The least lift.")
    where: str | None = option(TEXT, "A SQL filter on the rule table's columns.")
    sort: str | None = option(TEXT, "The measure to put the best first by, if not the run's own.")
    limit: int | None = option(SIZE, "The most rules to give.")


def find(handle: Handle, filters: Filters) -> list[Row]:
    with handle.connected() as engine:
        return handle.rows(engine, engine.readable(_select(handle, engine, filters)))


def save(handle: Handle, filters: Filters, path: Path) -> None:
    with Output(path) as output, handle.connected() as engine:
        found = engine.readable(_select(handle, engine, filters))
        export.write(engine, found, handle.run.segment_columns, output, handle.run.input_files)


def _select(handle: Handle, engine: Engine, filters: Filters) -> str:
    least = {name: getattr(filters, f"min_{name}") for name in ("support", "confidence", "lift")}
    return engine.select(
        "use/find",
        run=Stored.of(handle, engine),
        patterns=_patterns(handle, engine, filters),
        thresholds={
            name: engine.sealed(value) for name, value in least.items() if value is not None
        },
        where=filters.where and seal_in_brackets(filters.where),
        ranking=stored_measure(handle, engine, filters.sort or handle.run.ranking),
        limit=filters.limit,
    )


def _patterns(
    handle: Handle, engine: Engine, filters: Filters
) -> list[tuple[tuple[str, ...], Patterns]]:
    """Each item that a rule must hold, with the sides on which it may."""
    written = [
        (sides, text)
        for name, sides in SIDES.items()
        for text in as_text(getattr(filters, name) or ())
    ]
    if not written:
        return []
    run, patterns = Stored.of(handle, engine), []
    names = run.spellings(engine)
    for sides, text in written:
        pattern = Patterns.of(engine, [text])
        for meant in run.items_named(engine, list(pattern.exact)).values():
            pattern = Patterns.of(engine, map(escaped, meant))
        if not any(map(pattern.fits, names)):
            raise Error(f"The run has no item {text!r}. Items: {list_names(names, text)}.")
        patterns.append((sides, pattern))
    return patterns

"""Filters and sorts a stored run's rules."""

from pathlib import Path

from sqlmine import export
from sqlmine.db import Engine, Row
from sqlmine.db.matching import Patterns, escaped
from sqlmine.db.quoting import verbatim_expression
from sqlmine.errors import Error, list_names
from sqlmine.export.target import Output
from sqlmine.options.groups import Filters
from sqlmine.store.run import StoredRun
from sqlmine.use.run_tables import RunTables, as_text, stored_measure

SIDES = {
    "item": ("antecedent", "consequent"),
    "antecedent": ("antecedent",),
    "consequent": ("consequent",),
}


def find(stored: StoredRun, filters: Filters) -> list[Row]:
    with stored.connected() as engine:
        return stored.rows(engine, engine.readable(_select(stored, engine, filters)))


def save(stored: StoredRun, filters: Filters, path: Path) -> None:
    with Output(path) as output, stored.connected() as engine:
        found = engine.readable(_select(stored, engine, filters))
        export.write(
            engine,
            found,
            [*SIDES["item"], *stored.summary.segment_columns],
            output,
            stored.summary.input_files,
        )


def _select(stored: StoredRun, engine: Engine, filters: Filters) -> str:
    least = {name: getattr(filters, f"min_{name}") for name in ("support", "confidence", "lift")}
    return engine.select(
        "use/find",
        run=RunTables.of(stored, engine),
        patterns=_patterns(stored, engine, filters),
        thresholds={
            name: engine.quoted(value) for name, value in least.items() if value is not None
        },
        where=filters.where and verbatim_expression(filters.where),
        ranking=stored_measure(stored, engine, filters.sort or stored.summary.ranking),
        limit=filters.limit,
    )


def _patterns(
    stored: StoredRun, engine: Engine, filters: Filters
) -> list[tuple[tuple[str, ...], Patterns]]:
    """Each item that a rule must hold, with the sides on which it may."""
    written = [
        (sides, text)
        for name, sides in SIDES.items()
        for text in as_text(getattr(filters, name) or ())
    ]
    if not written:
        return []
    run, patterns = RunTables.of(stored, engine), []
    names = run.spellings(engine)
    for sides, text in written:
        pattern = Patterns.of(engine, [text])
        for meant in run.items_named(engine, list(pattern.exact)).values():
            pattern = Patterns.of(engine, map(escaped, meant))
        if not any(map(pattern.fits, names)):
            raise Error(f"The run has no item {text!r}. Items: {list_names(names, text)}.")
        patterns.append((sides, pattern))
    return patterns

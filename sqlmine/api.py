"""The entry points: a run is source -> encode -> search -> rules -> publish."""

import logging
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlmine import export, files
from sqlmine import source as sources
from sqlmine.assoc import find_hypotheses
from sqlmine.assoc.options import GuhaOptions
from sqlmine.engines import Database
from sqlmine.errors import Error
from sqlmine.handle import read_summary
from sqlmine.leftovers import drop_leftovers
from sqlmine.mining import mine_source
from sqlmine.options import Options
from sqlmine.publish import Run, publish
from sqlmine.quoting import Name
from sqlmine.result import GuhaResult, Result
from sqlmine.result_table import ResultTable, save
from sqlmine.source.inputs import input_files
from sqlmine.summary import Progress, Summary, kinds_of
from sqlmine.workspace import Workspace, workspace

LONGEST_RUN_HOURS = 24

AnyResult = TypeVar("AnyResult", Result, GuhaResult)

log = logging.getLogger("sqlmine")


def mine(
    source: Any,
    *,
    db: Any = None,
    dialect: str | None = None,
    progress: Progress | None = None,
    **keywords: Any,
) -> Result:
    """Mine frequent itemsets and association rules, and store them as tables in `db`.

    `source` is a table, a view, a SELECT, a file's path or a frame. `db` is an open
    connection, a SparkSession, a DuckDB file's path or a URL; by default the run is held in memory.
    `dialect` names the SQL of any other DB-API connection. `progress` is called with each level's
    `LevelStats`. The other keywords are the fields of `sqlmine.options.Options`, such as
    `transaction`, `item`, `min_support`, `min_confidence` and `into`.
    """
    return mine_and_save(source, db, dialect, progress, keywords)


def mine_and_save(
    source: Any,
    db: Any,
    dialect: str | None,
    progress: Progress | None,
    keywords: dict[str, Any],
    output: Path | None = None,
) -> Result:
    """The tables and the `output` file are both replaced, or neither is."""
    if isinstance(known := keywords.get("known"), ResultTable):
        keywords["known"] = known.to_arrow()
    options = Options.from_keywords(keywords)

    def find(work: Workspace, resolved: sources.Source, run: Run) -> None:
        publish(work, run, mine_source(work, resolved, options, progress))

    result = _run(Result, find, source, (db, dialect), progress, output, options)
    if not result.item_count:
        log.warning(result.notes[-1])
    return result


def guha(
    source: Any,
    *,
    db: Any = None,
    dialect: str | None = None,
    progress: Progress | None = None,
    **keywords: Any,
) -> GuhaResult:
    """Find the hypotheses that hold in a table of attributes, by GUHA's ASSOC procedure.

    The first arguments are those of `mine`. The other keywords are the fields of
    `sqlmine.assoc.options.GuhaOptions`, such as `antecedent`, `succedent`, `p` and `base`.
    """
    return guha_and_save(source, db, dialect, progress, keywords)


def guha_and_save(
    source: Any,
    db: Any,
    dialect: str | None,
    progress: Progress | None,
    keywords: dict[str, Any],
    output: Path | None = None,
) -> GuhaResult:
    options = GuhaOptions.from_keywords(keywords)
    find = partial(find_hypotheses, options=options, progress=progress)
    reading = options.for_reading()
    return _run(GuhaResult, find, source, (db, dialect), progress, output, reading, vars(options))


def _run(
    result_type: type[AnyResult],
    find: Callable[[Workspace, sources.Source, Run], None],
    source: Any,
    connection: tuple[Any, str | None],
    progress: object,
    path: Path | None,
    options: Options,
    own_options: Mapping[str, Any] | None = None,
) -> AnyResult:
    if not (progress is None or callable(progress)):
        raise Error(f"progress must be a function of a level's statistics, not {progress!r}.")
    if sources.is_file(source):
        files.existing(source)  # Before a new database file is made for it.
    database, results = Database(*connection, source), []
    is_outside = sources.is_file(source) or not isinstance(source, str)
    with export.output_for(path) as output, database.engine(may_create=is_outside) as engine:
        into, described = Name.parse(options.into, engine.dialect), sources.describe(source)

        def read_back(tables: dict[str, str]) -> None:
            [row] = engine.fetch(engine.select("select_all", table=tables["run"]))
            summary = Summary.from_row(row)
            results.append(result_type.read(database, engine, into, summary))
            if output:
                kind = "hypotheses" if own_options else "rules" if options.rules else "itemsets"
                save(engine, summary, tables, kind, output, summary.input_files)

        with workspace(engine, into) as work:
            tables = (source, options.taxonomy, options.known)
            inputs = input_files(engine, tables, filter(None, [options.where]))
            has_name = isinstance(source, str | os.PathLike) and described == str(source)
            origin: dict[str, Any] = {"has_name": has_name, "files": inputs}
            if has_name and sources.is_file(source):
                origin["path"] = files.absolute(source)
            run = Run(described, options, into, origin=origin, own_options=own_options or {})
            engine.check_results(*run.names)
            if output:
                output.refuse_inputs(engine, inputs)
            resolved = sources.resolve(work, source, options)
            find(work, resolved, replace(run, before_commit=read_back))
    for note in results[0].stale_notes:
        log.warning(note)
    return results[0]


def open(db: Any, into: str = Options.into, *, dialect: str | None = None) -> Result | GuhaResult:
    """The result of the run that is stored in `db` under the prefix `into`."""
    database = Database(db, dialect)
    with database.engine() as engine:
        name = Name.parse(into, engine.dialect)
        summary = read_summary(engine, name)
        kind = GuhaResult if "hypotheses" in kinds_of(summary.options) else Result
        return kind.read(database, engine, name, summary)


def clean(
    db: Any,
    schema: str | None = None,
    *,
    dialect: str | None = None,
    older_than: float = LONGEST_RUN_HOURS,
    dry_run: bool = False,
) -> list[str]:
    """Remove the scratch tables that dead runs left in `schema`, and their files. Give the names.

    Where the engine cannot tell whether a run is alive, one that began more than `older_than`
    hours ago counts as dead.
    """
    if not (isinstance(older_than, int | float) and older_than >= 0):
        raise Error(f"older_than must be a number of hours, not {older_than!r}.")
    with Database(db, dialect).engine() as engine:
        beside = Name.parse(f"{schema}.any" if schema else "any", engine.dialect)
        return drop_leftovers(engine, beside, older_than * 3600, dry_run)

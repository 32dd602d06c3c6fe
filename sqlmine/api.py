"""The entry points. A run reads the source, mines it, and publishes the result tables."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, Unpack

from sqlmine import export, methods, read
from sqlmine.db import Database, Name, open_workspace
from sqlmine.errors import Error
from sqlmine.methods.guha import mine_hypotheses
from sqlmine.options import Options
from sqlmine.options.guha import GuhaOptions
from sqlmine.options.keywords import GuhaKeywords, MineKeywords
from sqlmine.read.inputs import origin_of
from sqlmine.search import Progress
from sqlmine.store.clean import drop_leftovers
from sqlmine.store.publish import Request, publish
from sqlmine.store.result import GuhaResult
from sqlmine.store.result_table import ResultTable, save
from sqlmine.store.run import StoredRun, read_summary
from sqlmine.store.summary import Summary
from sqlmine.store.tables import refuse_clashes
from sqlmine.use import Result

LONGEST_RUN_HOURS = 24

log = logging.getLogger("sqlmine")


@Options.documents()
def mine(
    source: Any,
    *,
    db: Any = None,
    dialect: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[MineKeywords],
) -> Result:
    """Mine frequent itemsets and association rules, and store them as tables in `db`.

    `source` is a table, a view, a SELECT, a file's path or a frame. `db` is an open
    connection, a SparkSession, a DuckDB file's path or a URL; by default the run is held in memory.
    `dialect` names the SQL of any other DB-API connection. `progress` is called with each level's
    `LevelStats`.
    """
    if isinstance(known := options.get("known"), ResultTable):
        options["known"] = known.to_arrow()
    checked = Options.from_keywords(options)
    result = run(Result, source, checked, Database(db, dialect, source), progress)
    if not result.item_count or (checked.is_first_look and not result.rule_count):
        log.warning(result.notes[-1])
    return result


@GuhaOptions.documents()
def guha(
    source: Any,
    *,
    db: Any = None,
    dialect: str | None = None,
    progress: Progress | None = None,
    **options: Unpack[GuhaKeywords],
) -> GuhaResult:
    """Find the hypotheses that hold in a table of attributes, by GUHA's ASSOC procedure.

    The first arguments are those of `mine`.
    """
    checked = GuhaOptions.from_keywords(options)
    return run(GuhaResult, source, checked, Database(db, dialect, source), progress)


AnyResult = TypeVar("AnyResult", Result, GuhaResult)


def run(
    result_type: type[AnyResult],
    source: Any,
    options: Options | GuhaOptions,
    database: Database,
    progress: Progress | None,
    output_path: Path | None = None,
) -> AnyResult:
    """The tables and any output file are all replaced, or none is."""
    if not (progress is None or callable(progress)):
        raise Error(f"progress must be a function of a level's statistics, not {progress!r}.")
    reading = options if isinstance(options, Options) else options.as_attributes()
    with (
        export.output_for(output_path) as output,
        database.engine(may_create=read.lies_outside_database(source)) as engine,
        open_workspace(engine, Name.parse(options.into, engine.dialect)) as work,
    ):
        request = Request(source, options, work.into)
        request.check(engine)
        opened = read.read_source(work, source, reading)
        if (settled := options.for_layout(opened.roles.layout)) is not options:
            options, request = settled, replace(request, options=settled)
            request.check(engine)
        refuse_clashes(opened.roles.segment_columns)
        request.origin.update(
            origin_of(engine, source, opened, [reading.taxonomy, reading.known], reading.where)
        )
        if output:
            output.refuse_inputs(engine, request.origin["files"])

        if isinstance(options, Options):
            mined = methods.mine(work, opened, options, progress)
        else:
            mined = mine_hypotheses(work, opened, options, progress)

        with publish(work, request, mined) as tables:
            summary = Summary.from_row(work.fetch("db/select_all", table=tables["run"])[0])
            result = result_type.read(StoredRun(database, work.into, summary), engine)
            if output:
                save(engine, summary, tables, summary.main_table, output, summary.input_files)
    for note in result.stale_notes:
        log.warning(note)
    return result


def open(db: Any, into: str = Options.into, *, dialect: str | None = None) -> Result | GuhaResult:
    """The result of the run that is stored in `db` under the prefix `into`."""
    database = Database(db, dialect)
    with database.engine() as engine, engine.reading():
        name = Name.parse(into, engine.dialect)
        stored = StoredRun(database, name, read_summary(engine, name))
        return (GuhaResult if stored.summary.main_table == "hypotheses" else Result).read(
            stored, engine
        )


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

"""The entry points: a run is source -> encode -> search -> rules -> publish."""

import logging
from typing import Any

from sqlmine import files
from sqlmine import source as sources
from sqlmine.engines import Database
from sqlmine.errors import Error
from sqlmine.leftovers import drop_leftovers
from sqlmine.mining import mine_source
from sqlmine.options import Options
from sqlmine.publish import Run, publish
from sqlmine.quoting import Name
from sqlmine.result import Result
from sqlmine.summary import Progress, kinds_of, replaced_names
from sqlmine.workspace import workspace

LONGEST_RUN_HOURS = 24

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
    options = Options.from_keywords(keywords)
    if not (progress is None or callable(progress)):
        raise Error(f"progress must be a function of a level's statistics, not {progress!r}.")
    if sources.is_file(source):
        files.existing(source)  # Before a new database file is made for it.
    database = Database(db, dialect, source)
    with database.engine(
        may_create=sources.is_file(source) or not isinstance(source, str)
    ) as engine:
        run = Run(sources.describe(source), options, Name.parse(options.into, engine.dialect))
        with workspace(engine, run.into) as work:
            engine.check_results(*replaced_names(run.into, kinds_of(vars(options))))
            resolved = sources.resolve(work, source, options)
            publish(work, run, mine_source(work, resolved, options, progress))
        result = Result.read(database, engine, run.into)
    if not result.item_count:
        log.warning(result.notes[-1])
    return result


def open(db: Any, into: str = Options.into, *, dialect: str | None = None) -> Result:
    """The `Result` of the run that is stored in `db` under the prefix `into`."""
    database = Database(db, dialect)
    with database.engine() as engine:
        return Result.read(database, engine, Name.parse(into, engine.dialect))


def clean(
    db: Any,
    schema: str | None = None,
    *,
    dialect: str | None = None,
    older_than: float = LONGEST_RUN_HOURS,
    dry_run: bool = False,
) -> list[str]:
    """Drop the scratch tables that dead runs left in `schema`, and give their names.

    Where the engine cannot tell whether a run is alive, one that began more than `older_than`
    hours ago counts as dead.
    """
    if not (isinstance(older_than, int | float) and older_than >= 0):
        raise Error(f"older_than must be a number of hours, not {older_than!r}.")
    with Database(db, dialect).engine() as engine:
        beside = Name.parse(f"{schema}.any" if schema else "any", engine.dialect)
        return drop_leftovers(engine, beside, older_than * 3600, dry_run)

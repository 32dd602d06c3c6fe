"""The entry points: a run is source -> encode -> search -> rules -> publish."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqlmine import files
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
from sqlmine.result_table import ResultTable
from sqlmine.summary import Progress, kinds_of
from sqlmine.workspace import Workspace, workspace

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
    if isinstance(known := keywords.get("known"), ResultTable):
        keywords["known"] = known.to_arrow()
    options = Options.from_keywords(keywords)
    with _running(source, db, dialect, progress, options) as (work, resolved, run, database):
        publish(work, run, mine_source(work, resolved, options, progress))
        result = Result.read(database, work.engine, run.into, read_summary(work.engine, run.into))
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
    options = GuhaOptions.from_keywords(keywords)
    running = _running(source, db, dialect, progress, options.for_reading(), vars(options))
    with running as (work, resolved, run, database):
        find_hypotheses(work, resolved, run, options, progress)
        return GuhaResult.read(database, work.engine, run.into, read_summary(work.engine, run.into))


@contextmanager
def _running(
    source: Any,
    db: Any,
    dialect: str | None,
    progress: object,
    options: Options,
    own_options: Mapping[str, Any] | None = None,
) -> Iterator[tuple[Workspace, sources.Source, Run, Database]]:
    if not (progress is None or callable(progress)):
        raise Error(f"progress must be a function of a level's statistics, not {progress!r}.")
    if sources.is_file(source):
        files.existing(source)  # Before a new database file is made for it.
    database = Database(db, dialect, source)
    is_outside = sources.is_file(source) or not isinstance(source, str)
    with database.engine(may_create=is_outside) as engine:
        into = Name.parse(options.into, engine.dialect)
        described = sources.describe(source)
        has_name = isinstance(source, str | os.PathLike) and described == str(source)
        run = Run(described, options, into, source_has_name=has_name, own_options=own_options or {})
        with workspace(engine, into) as work:
            engine.check_results(*run.names)
            yield work, sources.resolve(work, source, options), run, database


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

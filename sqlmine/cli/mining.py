"""The commands that start a run, or clean up after one."""

from pathlib import Path
from typing import Any

import click

from sqlmine import api, scripts
from sqlmine.cli.flags import db_flag, flags_for, mining_flags
from sqlmine.db import Database
from sqlmine.db.dialect import DIALECTS
from sqlmine.options import Options
from sqlmine.options.guha import GuhaOptions
from sqlmine.store.result import GuhaResult
from sqlmine.use import Result


@click.command()
@click.argument("source")
@flags_for(Options)
@mining_flags
def mine(source: str, db: str | None, output: Path | None, show: int, **keywords: Any) -> None:
    """Mine SOURCE: a table or view in --db, a SELECT, a file, a glob, or - for stdin."""
    from sqlmine.cli import display, progress  # Imported late to keep --help quick.

    with progress.shown(keywords.pop("quiet"), keywords.pop("show_sql")) as on_level:
        result = api.run(
            Result, source, Options.from_keywords(keywords), Database(db), on_level, output
        )
    display.show(result, rows=show)
    display.show_destination(result, db, output)


@click.command()
@click.argument("source")
@flags_for(GuhaOptions)
@mining_flags
def guha(source: str, db: str | None, output: Path | None, show: int, **keywords: Any) -> None:
    """Find the hypotheses that hold in SOURCE, a table of attributes, by GUHA's ASSOC procedure."""
    from sqlmine.cli import display, progress

    with progress.shown(keywords.pop("quiet"), keywords.pop("show_sql")) as on_level:
        options = GuhaOptions.from_keywords(keywords)
        result = api.run(GuhaResult, source, options, Database(db), on_level, output)
    display.show_hypotheses(result, rows=show)
    display.show_destination(result, db, output)


@click.command()
@click.argument("source")
@click.option("--dialect", type=click.Choice(DIALECTS), required=True, help="The engine's SQL.")
@flags_for(Options)
@click.option(
    "--dbt",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write dbt models into this folder. SOURCE is then ref('model') or source('a', 'b').",
)
def compile(source: str, dialect: str, dbt: Path | None, **keywords: Any) -> None:
    """Print a SQL script that mines SOURCE, a table or a SELECT. It needs --max-length."""
    if dbt:
        files = scripts.compile_dbt(source, dbt, dialect=dialect, **keywords)
        click.echo(f"Wrote {len(files)} files in {dbt}")
    else:
        click.echo(scripts.compile(source, dialect=dialect, **keywords).encode(), nl=False)


@click.command()
@db_flag(required=True)
@click.option("--schema", help="Where the runs wrote. Default: the current schema.")
@click.option(
    "--older-than",
    type=click.FloatRange(min=0),
    default=api.LONGEST_RUN_HOURS,
    show_default=True,
    help="Hours after which a run counts as dead, where the engine cannot tell.",
)
@click.option("--dry-run", is_flag=True, help="List them, and remove nothing.")
def clean(db: str, schema: str | None, older_than: float, dry_run: bool) -> None:
    """Remove the scratch tables and files that dead runs left."""
    names = api.clean(db, schema, older_than=older_than, dry_run=dry_run)
    for name in names:
        click.echo(f"{'Would remove' if dry_run else 'Removed'} {name}")
    if not names:
        click.echo("Nothing to clean.")

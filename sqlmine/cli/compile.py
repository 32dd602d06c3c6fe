"""`sqlmine compile`."""

from pathlib import Path
from typing import Any

import click

from sqlmine import scripts
from sqlmine.cli.flags import flags_for
from sqlmine.engines.dialect import DIALECTS
from sqlmine.options import Options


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

"""`sqlmine mine`."""

from pathlib import Path
from typing import Any

import click

from sqlmine import api
from sqlmine.cli.shared import flags_for, mining_flags, refuse_to_overwrite
from sqlmine.options import Options


@click.command()
@click.argument("source")
@flags_for(Options)
@mining_flags
def mine(
    source: str,
    db: str | None,
    output: Path | None,
    show: int,
    show_sql: bool,
    quiet: bool,
    **keywords: Any,
) -> None:
    """Mine SOURCE: a table or view in --db, a SELECT, a file, a glob, or - for stdin."""
    from sqlmine.cli import display  # Imported late to keep --help quick.

    tables = {name: keywords[name] for name in ("taxonomy", "known")}
    refuse_to_overwrite(output, source=source, database=db, **tables)
    with display.progress(quiet=quiet, show_sql=show_sql) as on_level:
        result = api.mine(source, db=db, progress=on_level, **keywords)
    if output:
        (result.rules if keywords["rules"] else result.itemsets).write(output)
    display.show(result, rows=show)
    display.show_destination(result, db, output)

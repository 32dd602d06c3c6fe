"""`sqlmine guha`."""

from pathlib import Path
from typing import Any

import click

from sqlmine import api
from sqlmine.assoc.options import GuhaOptions
from sqlmine.cli.shared import flags_for, mining_flags, refuse_to_overwrite


@click.command()
@click.argument("source")
@flags_for(GuhaOptions)
@mining_flags
def guha(
    source: str,
    db: str | None,
    output: Path | None,
    show: int,
    show_sql: bool,
    quiet: bool,
    **keywords: Any,
) -> None:
    """Find the hypotheses that hold in SOURCE, a table of attributes, by GUHA's ASSOC procedure."""
    from sqlmine.cli import display  # Imported late to keep --help quick.

    refuse_to_overwrite(output, source=source, database=db)
    with display.progress(quiet=quiet, show_sql=show_sql) as on_level:
        result = api.guha(source, db=db, progress=on_level, **keywords)
    if output:
        result.hypotheses.write(output)
    display.show_hypotheses(result, rows=show)
    display.show_destination(result, db, output)

"""`sqlmine mine` and `sqlmine guha`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from sqlmine import api
from sqlmine.assoc.options import GuhaOptions
from sqlmine.cli.flags import flags_for, mining_flags
from sqlmine.options import Options

Outcome = TypeVar("Outcome")


@click.command()
@click.argument("source")
@flags_for(Options)
@mining_flags
def mine(db: str | None, output: Path | None, show: int, **keywords: Any) -> None:
    """Mine SOURCE: a table or view in --db, a SELECT, a file, a glob, or - for stdin."""
    from sqlmine.cli import display  # Imported late to keep --help quick.

    result = _run(api.mine_and_save, db, output, **keywords)
    display.show(result, rows=show)
    display.show_destination(result, db, output)


@click.command()
@click.argument("source")
@flags_for(GuhaOptions)
@mining_flags
def guha(db: str | None, output: Path | None, show: int, **keywords: Any) -> None:
    """Find the hypotheses that hold in SOURCE, a table of attributes, by GUHA's ASSOC procedure."""
    from sqlmine.cli import display

    result = _run(api.guha_and_save, db, output, **keywords)
    display.show_hypotheses(result, rows=show)
    display.show_destination(result, db, output)


def _run(
    miner: Callable[..., Outcome],
    db: str | None,
    output: Path | None,
    *,
    source: str,
    show_sql: bool,
    quiet: bool,
    **keywords: Any,
) -> Outcome:
    from sqlmine.cli.progress import showing_progress

    with showing_progress(quiet=quiet, show_sql=show_sql) as on_level:
        return miner(source, db, None, on_level, keywords, output)

"""`sqlmine mine`."""

import os
import re
from pathlib import Path
from typing import Any

import click

from sqlmine import api, export, files
from sqlmine.cli.shared import DB_HELP, run_options
from sqlmine.errors import Error
from sqlmine.source import is_file


@click.command()
@click.argument("source")
@click.option("--db", envvar="SQLMINE_DB", show_envvar=True, help=f"{DB_HELP} Default: in memory.")
@run_options
@click.option(
    "--output",
    type=click.Path(path_type=Path),
    help="Also save the rules (or itemsets) as a .csv, .json, .jsonl or .parquet file.",
)
@click.option(
    "--show",
    type=click.IntRange(min=0),
    default=15,
    show_default=True,
    help="How many of the best rules to print.",
)
@click.option("--show-sql", is_flag=True, help="Print every statement on stderr.")
@click.option("--quiet", is_flag=True, help="Print no progress.")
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

    if output:
        _refuse_to_overwrite(export.checked_target(output), source, db, keywords)

    with display.progress(quiet=quiet, show_sql=show_sql) as on_level:
        result = api.mine(source, db=db, progress=on_level, **keywords)
    if output:
        (result.rules if keywords["rules"] else result.itemsets).write(output)
    display.show(
        result, rows=show, is_stored=not (db or ":memory:").startswith(":memory:"), output=output
    )


def _refuse_to_overwrite(
    target: Path, source: str, db: str | None, keywords: dict[str, Any]
) -> None:
    # A SELECT may name files too.
    quoted = re.findall(r"""['"]([^'"]+)['"]""", source)
    matched = [str(file.path) for file in files.existing(source)] if is_file(source) else []
    inputs: dict[str, list[Any]] = {"source": [source, *quoted, *matched], "database": [db]}
    inputs |= {name: [keywords[name]] for name in ("taxonomy", "known")}
    for role, paths in inputs.items():
        for path in filter(None, paths):
            if target.exists() and str(target) == os.path.realpath(os.path.expanduser(path)):  # noqa: PTH111
                raise Error(f"--output would overwrite the {role}, {path!r}.")

"""`sqlmine report`."""

from pathlib import Path

import click

from sqlmine.cli.checks import open_rules
from sqlmine.cli.flags import stored_run_flags


@click.command()
@stored_run_flags
@click.option("--output", type=click.Path(path_type=Path), default="report.html", show_default=True)
def report(db: str, into: str, output: Path) -> None:
    """Write one HTML file that shows a stored run, and works offline."""
    open_rules(db, into).report(output)
    click.echo(f"Saved {output}")

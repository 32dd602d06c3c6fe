"""`sqlmine clean`."""

import click

from sqlmine import api
from sqlmine.cli.flags import db_flag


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

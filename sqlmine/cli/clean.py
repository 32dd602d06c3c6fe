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
@click.option("--dry-run", is_flag=True, help="List the tables, and drop nothing.")
def clean(db: str, schema: str | None, older_than: float, dry_run: bool) -> None:
    """Drop the scratch tables that dead runs left."""
    tables = api.clean(db, schema, older_than=older_than, dry_run=dry_run)
    for table in tables:
        click.echo(f"{'Would drop' if dry_run else 'Dropped'} {table}")
    if not tables:
        click.echo("Nothing to clean.")

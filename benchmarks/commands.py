"""What the commands share: flags, and Markdown tables printed a row at a time."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from benchmarks.workloads import DATA_FOLDER

command = partial(click.command, context_settings={"show_default": True})
repeats_flag = partial(
    click.option, "--repeats", type=click.IntRange(min=1), help="Report the best of these."
)
data_flag = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=DATA_FOLDER,
    help="The folder of public data sets; also set by SQLMINE_DATA.",
)


def print_header(labels: Sequence[str], figures: Sequence[str]) -> None:
    """Labels are set to the left, and figures to the right."""
    print_row(*labels, *figures)
    click.echo("|" + "---|" * len(labels) + "--:|" * len(figures))


def print_row(*cells: object) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")

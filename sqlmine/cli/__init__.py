"""The command line. It mirrors the Python API."""

import click

from sqlmine.cli.clean import clean
from sqlmine.cli.compile import compile
from sqlmine.cli.guha import guha
from sqlmine.cli.mine import mine
from sqlmine.cli.report import report
from sqlmine.cli.shared import Commands
from sqlmine.cli.use import evaluate, explain, recommend, rules


@click.group(cls=Commands, context_settings={"max_content_width": 100})
@click.version_option(package_name="sqlmine")
def main() -> None:
    """Mine association rules inside your database."""


main.add_command(mine)
main.add_command(guha)
main.add_command(rules)
main.add_command(explain)
main.add_command(recommend)
main.add_command(evaluate)
main.add_command(report)
main.add_command(compile)
main.add_command(clean)

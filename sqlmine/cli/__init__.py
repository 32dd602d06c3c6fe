"""The command line. It mirrors the Python API."""

import signal
from typing import Any

import click

from sqlmine.cli.clean import clean
from sqlmine.cli.compile import compile
from sqlmine.cli.flags import with_flags
from sqlmine.cli.mining import guha, mine
from sqlmine.cli.report import report
from sqlmine.cli.use import evaluate, explain, recommend, rules
from sqlmine.errors import DatabaseError, Error


class Commands(click.Group):
    """Turns each expected failure into a line or two, and an exit code."""

    def invoke(self, ctx: click.Context) -> Any:
        # A scheduler's TERM should clean up as Ctrl-C does.
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(ctx)
        except DatabaseError as error:
            raise click.ClickException(str(error)) from error
        except Error as error:
            raise click.ClickException(with_flags(str(error))) from error
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(130)
        finally:
            signal.signal(signal.SIGTERM, before)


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

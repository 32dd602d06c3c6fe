"""The command line. It mirrors the Python API."""

import signal
from typing import Any

import click

from sqlmine.cli.flags import with_flags
from sqlmine.cli.mining import clean, compile, guha, mine
from sqlmine.cli.use import evaluate, explain, recommend, report, rules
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


for command in (mine, guha, rules, explain, recommend, evaluate, report, compile, clean):
    main.add_command(command)

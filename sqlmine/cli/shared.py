"""What the commands have in common: the run's flags, and how failures are shown."""

import logging
import re
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from sqlmine.errors import DatabaseError, Error
from sqlmine.options import Options

DB_HELP = "A DuckDB file, or a postgresql://, sc:// (Spark Connect) or chdb: address."

Command = TypeVar("Command", bound=Callable[..., Any])

# A keyword of two words, outside the quotes that hold users' own names.
_KEYWORD = re.compile(
    r"""(?<!\w)(?:'[^']*'|"[^"]*")|\b({})\b""".format(
        "|".join(name for name in Options.declared() if "_" in name)
    )
)


def flag(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")


def with_flags(message: str) -> str:
    """The message with `min_count` spelled `--min-count`, as the user would type it."""
    return _KEYWORD.sub(lambda found: flag(found[1]) if found[1] else found[0], message)


def run_options(command: Command) -> Command:
    """Give the command a flag for each field of `Options`."""
    for option in reversed(Options.declared().values()):
        kind, name = option.metadata["kind"], flag(option.name)
        click.option(
            f"{name}/--no-{name[2:]}" if kind.flag_type is bool else name,
            type=click.Choice(kind.choices) if kind.choices else kind.flag_type,
            multiple=kind.repeats,
            callback=lambda context, parameter, value: None if value == () else value,
            default=option.default,
            show_default=True,
            help=option.metadata["meaning"],
        )(command)
    return command


@contextmanager
def logging_to(handler: logging.Handler, level: int) -> Iterator[None]:
    log = logging.getLogger("sqlmine")
    log.addHandler(handler)
    log.setLevel(level)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)


class Commands(click.Group):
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

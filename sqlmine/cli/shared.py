"""What the commands have in common: the run's flags, and how failures are shown."""

import logging
import os
import re
import signal
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from sqlmine import api, export, files
from sqlmine.assoc.options import GuhaOptions
from sqlmine.errors import DatabaseError, Error
from sqlmine.options import Options
from sqlmine.options.declared import Declared
from sqlmine.result import Result
from sqlmine.source import is_file

DB_HELP = "A DuckDB file, or a postgresql://, sc:// (Spark Connect) or chdb: address."

Command = TypeVar("Command", bound=Callable[..., Any])

# A keyword of two words, outside the quotes that hold users' own names.
_KEYWORD = re.compile(
    r"""(?<!\w)(?:'[^']*'|"[^"]*")|\b({})\b""".format(
        "|".join(name for name in Options.declared() | GuhaOptions.declared() if "_" in name)
    )
)


def flag(keyword: str) -> str:
    return "--" + keyword.replace("_", "-")


def with_flags(message: str) -> str:
    """The message with `min_count` spelled `--min-count`, as the user would type it."""
    return _KEYWORD.sub(lambda found: flag(found[1]) if found[1] else found[0], message)


def flags_for(options: type[Declared], only: Collection[str] = ()) -> Callable[[Command], Command]:
    """Gives a command a flag for each option."""

    def add(command: Command) -> Command:
        for option in reversed(options.declared().values()):
            if only and option.name not in only:
                continue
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

    return add


db_flag = click.option("--db", envvar="SQLMINE_DB", show_envvar=True, help=DB_HELP)
output_flag = click.option(
    "--output",
    type=click.Path(path_type=Path),
    help=f"Also save the result in a file: {', '.join(export.FORMATS)}.",
)
show_flag = click.option(
    "--show",
    type=click.IntRange(min=0),
    default=15,
    show_default=True,
    help="How many rows to print.",
)


def mining_flags(command: Command) -> Command:
    click.option("--quiet", is_flag=True, help="Print no progress.")(command)
    click.option("--show-sql", is_flag=True, help="Print every statement on stderr.")(command)
    return db_flag(output_flag(show_flag(command)))


def stored_run_flags(command: Command) -> Command:
    click.option("--into", default=Options.into, show_default=True, help="The run's prefix.")(
        command
    )
    return click.option("--db", envvar="SQLMINE_DB", show_envvar=True, required=True, help=DB_HELP)(
        command
    )


def open_rules(db: str, into: str) -> Result:
    result = api.open(db, into)
    if not isinstance(result, Result):
        raise Error(f"The run {into!r} holds GUHA hypotheses, not rules.")
    return result


def refuse_to_overwrite(output: Path | None, **inputs: str | None) -> None:
    """Check the output before a long run, and keep it off whatever the command reads."""
    if not output or not (target := export.checked_target(output)).exists():
        return
    for role, given in inputs.items():
        # A SELECT may name files too.
        paths = [given, *re.findall(r"""['"]([^'"]+)['"]""", given)] if given else []
        if given and role != "database" and is_file(given):
            paths += [str(file.path) for file in files.existing(given)]
        for path in paths:
            if str(target) == os.path.realpath(os.path.expanduser(path)):  # noqa: PTH111
                raise Error(f"--output would overwrite the {role}, {path!r}.")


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

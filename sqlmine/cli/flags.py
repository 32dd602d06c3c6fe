"""The flags that commands share. Most follow from the declared options."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from sqlmine import export
from sqlmine.options import Options, Trait
from sqlmine.options.declare import OptionGroup
from sqlmine.options.guha import GuhaOptions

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


def flags_for(
    options: type[OptionGroup], trait: Trait = Trait.NONE
) -> Callable[[Command], Command]:
    """Gives a command a flag for each option, or for those that have the trait."""

    def add(command: Command) -> Command:
        for keyword, option in reversed(options.declared(trait).items()):
            kind, name = option.kind, flag(keyword)
            click.option(
                f"{name}/--no-{name[2:]}" if kind.flag_type is bool else name,
                type=click.Choice(kind.choices) if kind.choices else kind.flag_type,
                multiple=kind.repeats,
                callback=lambda context, parameter, value: None if value == () else value,
                default=option.default,
                show_default=True,
                help=options.meaning(keyword),
            )(command)
        return command

    return add


db_flag = partial(
    click.option,
    "--db",
    envvar="SQLMINE_DB",
    show_envvar=True,
    help="A DuckDB file, or a postgresql://, sc:// (Spark Connect) or chdb: address.",
)
into_flag = click.option(
    "--into", default=Options.into, show_default=True, help="The run's prefix."
)
output_flag = click.option(
    "--output",
    type=click.Path(path_type=Path),
    help=f"Also save the result in a file: {', '.join(export.FORMATS)}.",
)
show_flag = click.option(
    "--show",
    type=click.IntRange(min=0),
    default=20,
    show_default=True,
    help="How many rows to print.",
)


def mining_flags(command: Command) -> Command:
    click.option("--quiet", is_flag=True, help="Print no progress.")(command)
    click.option("--show-sql", is_flag=True, help="Print every statement on stderr.")(command)
    return db_flag()(output_flag(show_flag(command)))


def stored_run_flags(command: Command) -> Command:
    return db_flag(required=True)(into_flag(command))

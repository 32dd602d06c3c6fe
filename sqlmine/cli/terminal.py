"""The pieces of what the command line prints. Users' text stays text."""

import io
import os
from collections.abc import Iterable

import rich.console
from rich import box
from rich.table import Column, Table

from sqlmine.db import Row

PIPED_WIDTH = 200


class Console(rich.console.Console):
    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)
        if isinstance(self.file, io.TextIOWrapper):
            self.file.reconfigure(errors="backslashreplace")
        if not self.is_terminal:
            self.width = PIPED_WIDTH

    def on_broken_pipe(self) -> None:
        """`| head` has seen enough, but the run should still finish."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


def table(texts: list[str], numbers: list[str]) -> Table:
    return Table(
        *(Column(printable(header), overflow="fold") for header in texts),
        *(Column(printable(header), justify="right", no_wrap=True) for header in numbers),
        box=box.SIMPLE_HEAD,
        caption_justify="left",
        pad_edge=False,
    )


def items(values: Iterable[object]) -> str:
    names = (printable(str(item)) for item in values)
    return ", ".join(f'"{name}"' if "," in name or not name.strip() else name for name in names)


def printable(text: str) -> str:
    """Control characters are shown as escapes, so that data cannot drive the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def segment(columns: list[str], row: Row) -> list[str]:
    return [printable(str(row[column])) for column in columns]

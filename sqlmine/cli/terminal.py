"""The pieces of what the command line prints. Users' text stays text."""

import io
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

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


Cell = Callable[[Row], str]
Cells = Mapping[str, Cell]
"""How to fill each column from a row, by its header."""


def show_table(rows: list[Row], texts: Cells, numbers: Cells, caption: str | None = None) -> None:
    table = Table(
        *(Column(printable(header), overflow="fold") for header in texts),
        *(Column(printable(header), justify="right", no_wrap=True) for header in numbers),
        box=box.SIMPLE_HEAD,
        caption=caption,
        caption_justify="left",
        pad_edge=False,
    )
    for row in rows:
        table.add_row(*(printable(cell(row)) for cell in (*texts.values(), *numbers.values())))
    if rows:
        Console().print(table)


def column(name: str, shown: Callable[[Any], str] = "{:,}".format) -> Cell:
    return lambda row: shown(row[name])


def value(cell: object) -> str:
    return "NULL" if cell is None else str(cell)


def segments(columns: list[str]) -> dict[str, Cell]:
    # The space keeps a segment's column apart from one of ours with the same header.
    return {f"{name} ": column(name, value) for name in columns}


def sides(by: list[str], then: str = "then") -> dict[str, Cell]:
    return segments(by) | {"if": column("antecedent", items), then: column("consequent", items)}


def say(text: str, style: str | None = None) -> None:
    Console().print(printable(text), style=style, soft_wrap=True)


def show_notes(notes: Iterable[str]) -> None:
    for note in notes:
        say(note, "yellow")


def items(values: Iterable[object]) -> str:
    names = (printable(str(item)) for item in values)
    return ", ".join(f'"{name}"' if "," in name or not name.strip() else name for name in names)


def printable(text: str) -> str:
    """Control characters are shown as escapes, so that data cannot drive the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)

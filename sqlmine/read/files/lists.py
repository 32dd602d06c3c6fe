"""Cells that hold lists: `["a", "b"]`, `['a', 'b']`, `{a,b}` or plain `a,b`."""

import re
from collections.abc import Sequence
from typing import Any

from sqlmine.errors import Error, list_names
from sqlmine.read.files.column import Column, Conversion
from sqlmine.read.files.separators import likeliest

MARKS = (",", ";", "|")


def sampled(values: Sequence[str | None]) -> Sequence[Any]:
    """A column that is all in square brackets as lists, roughly parted. Any other as it is."""
    if not all(value is None or (value[0], value[-1]) == ("[", "]") for value in values):
        return values
    return [value and re.findall(r"""[^][,'"\s][^][,'"]*""", value) for value in values]


def conversion(column: Column, notes: list[str]) -> Conversion:
    quoted = column.work.engine.quoted
    [row] = column.work.fetch(
        "read/files/lists/survey", rows=column.rows, column=column.sql, marks=map(quoted, MARKS)
    )
    if row["broken"]:
        raise Error(
            f'{column.place(row["broken"])}, which is no plain list. Write it as ["a", "b"] or a,b.'
        )
    likely = likeliest(dict(zip(MARKS, row["cells_with"], strict=True)))
    if len(likely) > 1:
        raise Error(
            f"Cannot tell which of {list_names(likely)} parts the items in the column "
            f'{column.name!r}. Write its lists as ["a", "b"].'
        )
    if not likely and row["bare_cells"]:
        notes.append(f"No comma, semicolon or bar parts {column.name!r}: each cell is one item.")
    return Conversion(type="LIST", separator=quoted(likely[0] if likely else ","))

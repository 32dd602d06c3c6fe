"""What a run needs from anything that has rows and columns: a table, a frame or a file."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlmine.errors import Error, list_names

ROWS_SAMPLED = 1000
# What people write for a number that they lack.
MISSING_WORDS = ("nan", "na", "n/a", "#n/a", "null", "none", "?", "-")


@dataclass(frozen=True)
class NeededColumns:
    """The columns that a run reads, by what it takes them for. A text file must convert them."""

    names: Sequence[str] = ()
    """The item, then ids, labels and segments: `007` is not `7`."""
    cells: Sequence[str] = ()
    """Of a wide layout. They stay text, but numbers must have a decimal point, not a comma."""
    numbers: Sequence[str] = ()
    times: Sequence[str] = ()
    """Timestamps, dates, or numbers of seconds."""
    lists: Sequence[str] = ()
    expressions: Sequence[str] = ()
    """The user's SQL, which may use any column."""

    @property
    def columns(self) -> list[str]:
        """All but those that only an expression uses."""
        return [*self.names, *self.cells, *self.numbers, *self.times, *self.lists]


@dataclass(frozen=True)
class Loaded:
    relation: str
    """What follows FROM."""
    is_stable: bool
    """Whether reading it again is cheap, and gives the same rows."""


@dataclass
class Reader(ABC):
    columns: list[str]
    is_baskets: bool = False
    """Whether it is a basket file, whose columns are `transaction_id` and `item`."""
    is_cheap_to_sample: bool = True
    """A SELECT or a view may have to be computed in full, and a warehouse may charge for it."""
    notes: list[str] = field(default_factory=list)
    """Sentences for the summary, on how it was read and on anything that was skipped."""

    def sample(self) -> Sequence[Sequence[Any]]:
        """Up to ROWS_SAMPLED rows from the top, with None for no value, to infer a layout from."""
        return []

    @abstractmethod
    def load(self, needs: NeededColumns) -> Loaded:
        """At least the needed columns, spelled as in `columns` and as in the expressions."""


def plain(name: str) -> str:
    """The name without its case, spaces and underscores."""
    return re.sub(r"[\s_]", "", name).casefold()


def matching(columns: Sequence[str], wanted: str) -> list[str]:
    """The columns of that name or, failing that, those that differ only in case and spacing."""
    return [column for column in columns if column == wanted] or [
        column for column in columns if plain(column) == plain(wanted)
    ]


def find_column(columns: Sequence[str], wanted: str, owner: str = "The source") -> str:
    matches = matching(columns, wanted)
    if len(matches) != 1:
        problem = "more than one column" if matches else "no column"
        raise Error(f"{owner} has {problem} {wanted!r}. Columns: {list_names(columns, wanted)}.")
    return matches[0]


def split_names(columns: Sequence[str], wanted: Sequence[str] | None) -> list[str]:
    """The names, with `a,b` taken as two unless it is a column's name or holds an expression."""
    return [
        part.strip() if part != name else name
        for name in wanted or ()
        for part in ([name] if matching(columns, name) or "(" in name else name.split(","))
    ]


def find_columns(
    columns: Sequence[str], wanted: Sequence[str] | None, owner: str = "The source"
) -> list[str]:
    found = (find_column(columns, name, owner) for name in split_names(columns, wanted))
    return list(dict.fromkeys(found))

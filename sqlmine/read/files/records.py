"""The first rows of a text file, parted in Python, from which its shape is told."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

# Fewer lines than this can have any shape by chance.
TELLING_LINES = 4
FIGURE = re.compile(r"[-+]?\d[\d\s.,:/T+Z-]*( ?[AP]M)?", re.IGNORECASE)
# Such as 1042, 85123A or SKU-7.
CODE = re.compile(r"[^\s\d]*\d\S*")
# What a spreadsheet calls its row of sums. SQL reads this pattern too.
TOTAL = r"(?i)(grand |sub)?(totals?|sum):?"


class Record(NamedTuple):
    line: int
    """The line on which it ends."""
    cells: list[str]

    @property
    def size(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def reach(self) -> int:
        """How many cells there are up to the last that has a value."""
        return next((at for at in range(len(self.cells), 0, -1) if self.cells[at - 1]), 0)

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    def name(self, position: int) -> str:
        """What the column is called, if this is its header."""
        return self.cell(position) or f"Unnamed: {position}"

    def after(self, leading: int) -> "Record":
        return Record(self.line, self.cells[leading:])


def parse(lines: Iterable[str], separator: str, first_line: int = 1) -> Iterator[Record]:
    """The rows that are not blank, with their values trimmed."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    # A value too long for Python's reader ends the look, which is only ever at a sample.
    with suppress(csv.Error):
        for row in reader:
            cells = [cell.strip().lstrip("\ufeff") for cell in row]
            if any(cells):
                yield Record(first_line - 1 + reader.line_num, cells)


def values(records: Iterable[Record]) -> set[str]:
    return {cell for record in records for cell in record.cells if cell}


def common_width(records: Iterable[Record]) -> int:
    widths = Counter(len(record.cells) for record in records)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def is_padded(rows: Sequence[Record]) -> bool:
    """Whether empty cells bring the rows to one width. A separator at each one's end does not."""
    is_even = len({len(row.cells) for row in rows}) == 1
    return is_even and len({row.reach for row in rows}) > 1


def heads_figures(top: str, below: Sequence[str]) -> bool:
    """Whether a word stands over nothing but figures, as a column's name or its unit does."""
    return bool(top and below) and not FIGURE.fullmatch(top) and all(map(FIGURE.fullmatch, below))


def are_ids(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells) and all(re.search(r"\d", cell) for cell in cells)

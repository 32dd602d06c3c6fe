"""A header over baskets, such as `Count, Item 1, Item 2`."""

import re
from dataclasses import dataclass

from sqlmine.errors import Error
from sqlmine.files.baskets.lines import TOP_LINES
from sqlmine.files.records import TOTAL, Record, are_ids
from sqlmine.files.text import TextFile

_NUMBERED = re.compile(r"(\D*)(\d{1,9})")
_ITEM_LABEL = re.compile(r"(item|product|article)[\W_]*\d+", re.IGNORECASE)
_COLUMN_WORD = re.compile(r"(item|product|article|col|column|field|v|x)[\W_]*", re.IGNORECASE)


@dataclass(frozen=True)
class Labels:
    titles: list[Record]
    header: Record
    leading: int
    """How many columns stand before those of the items."""
    rows: list[Record]

    @property
    def baskets(self) -> list[Record]:
        return [row.after(self.leading) for row in self.rows]

    @property
    def say_items(self) -> bool:
        """Whether they are like `Item 1`, and not like `V1`, which may head anything."""
        return bool(_ITEM_LABEL.fullmatch(self.header.cells[self.leading]))


def find_labels(sample: list[Record]) -> Labels | None:
    for at, line in enumerate(sample[:TOP_LINES]):
        rows = sample[at + 1 :]
        leading = _columns_before_labels(line, rows) if rows else None
        if leading is not None and all(title.size <= line.size for title in sample[:at]):
            return Labels(sample[:at], line, leading, rows)
    return None


def skip_leading(file: TextFile, labels: Labels) -> None:
    """Columns before the labels may be left out only if they count or identify the baskets."""
    if not labels.leading:
        return
    for row in labels.rows:
        if re.fullmatch(TOTAL, row.cells[0]):
            raise Error(f"{file}, line {row.line}: this looks like a sum. Remove that row.")
    counts = [str(basket.size) for basket in labels.baskets]
    names = [labels.header.name(at) for at in range(labels.leading)]
    for at, name in enumerate(names):
        cells = [row.cell(at) for row in labels.rows]
        if cells != counts and not are_ids(cells):
            raise Error(
                f"{file}, line {labels.header.line}: the column {name!r} is neither an id for each "
                "basket nor a count of its items. Remove it, or label it as the other items are."
            )
    file.note(f"taken for an id or a count, and not mined: {', '.join(map(repr, names))}.")


def _columns_before_labels(line: Record, below: list[Record]) -> int | None:
    names = line.cells[: line.reach]
    last = _NUMBERED.fullmatch(names[-1])
    if not last:
        return None
    word, number, start = last[1], int(last[2]), len(names) - 1
    while start and (label := _NUMBERED.fullmatch(names[start - 1])):
        if (label[1], int(label[2])) != (word, number - 1):
            break
        start, number = start - 1, number - 1
    if number > 1 or len(names) - start < 2:
        return None
    # Items may be named `item1, item2` too, but then their like occurs further down.
    later = (_NUMBERED.fullmatch(cell) for row in below for cell in row.cells[start:])
    if any(label and label[1] == word for label in later):
        return None
    is_even = all(len(row.cells) == len(line.cells) for row in below)
    is_padded = is_even and not all(row.cells[-1] for row in below)
    return start if _COLUMN_WORD.fullmatch(word) or (is_padded and not word) else None

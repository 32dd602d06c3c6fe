"""A header over baskets, such as `Count, Item 1, Item 2` or `TID, Items`."""

import re
from dataclasses import dataclass

from sqlmine.errors import Error
from sqlmine.read.files.baskets.lines import TOP_LINES
from sqlmine.read.files.records import TOTAL, Record, are_ids, is_padded, values
from sqlmine.read.files.text import TextFile

_NUMBERED = re.compile(r"(\D*)(\d{1,9})")
_ITEM_LABEL = re.compile(r"(item|product|article)[\W_]*\d+", re.IGNORECASE)
_ALL_ITEMS = re.compile(r"(items|products|articles|baskets?|transactions):?", re.IGNORECASE)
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
    def first(self) -> str:
        return self.header.cells[self.leading]

    @property
    def are_numbered(self) -> bool:
        return bool(_NUMBERED.fullmatch(self.first))

    @property
    def say_items(self) -> bool:
        """Whether they are like `Item 1`, and not like `V1`, which may head anything."""
        return bool(_ITEM_LABEL.fullmatch(self.first))


def find_labels(sample: list[Record]) -> Labels | None:
    for columns_before in (_before_numbered, _before_one_name):
        for at, line in enumerate(sample[:TOP_LINES]):
            # Joined files repeat their header.
            rows = [row for row in sample[at + 1 :] if row.cells != line.cells]
            leading = columns_before(line, rows) if rows else None
            if leading is not None and all(title.size <= line.size for title in sample[:at]):
                return Labels(sample[:at], line, leading, rows)
    return None


def skip_header(file: TextFile, labels: Labels) -> None:
    """Columns before the labels may be left out only if they count or identify the baskets."""
    file.note_titles([title.text for title in labels.titles])
    file.note(f"line {labels.header.line} is a header.")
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


def refuse_disorder(file: TextFile, sample: list[Record]) -> None:
    """Labels that are not the last columns, in order, are no header to `find_labels`."""
    labelled = [line for line in sample if any(map(_ITEM_LABEL.fullmatch, line.cells))]
    is_alone = len(sample) > 1 and labelled == sample[:1]
    if is_alone and sum(bool(_ITEM_LABEL.fullmatch(cell)) for cell in sample[0].cells) > 1:
        raise Error(
            f"{file}, line {sample[0].line}: this looks like a header. Put its labels last and "
            "in order, as in id,item 1,item 2, and remove any other column."
        )


def _before_one_name(line: Record, below: list[Record]) -> int | None:
    if not _ALL_ITEMS.fullmatch(line.cells[line.reach - 1]):
        return None
    # Unless items run on past it, such a name heads a column of a table.
    runs_on = any(row.reach > line.reach for row in below)
    return line.reach - 1 if runs_on and values([line]).isdisjoint(values(below)) else None


def _before_numbered(line: Record, below: list[Record]) -> int | None:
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
    later = values(row.after(start) for row in below)
    if not word:
        # As pandas numbers the columns that it pads.
        is_as_wide = len(line.cells) == len(below[0].cells) and is_padded(below)
        would_recur = len(later) < len(below) or not any(map(str.isdigit, later))
        return start if is_as_wide and would_recur and later.isdisjoint(names[start:]) else None
    # Items may be named `item1, item2` too, but then their like occurs further down.
    has_like = any(label and label[1] == word for label in map(_NUMBERED.fullmatch, later))
    return start if _COLUMN_WORD.fullmatch(word) and not has_like else None

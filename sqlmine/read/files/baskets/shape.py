"""Tells from their first lines whether a file holds baskets, or a table of some kind."""

import re
from collections import Counter
from itertools import pairwise

from sqlmine.errors import Error
from sqlmine.read.files.baskets.labels import find_labels
from sqlmine.read.files.baskets.lines import TOP_LINES
from sqlmine.read.files.records import FIGURE, TELLING_LINES, Record, are_ids, heads_figures, values
from sqlmine.read.files.text import TextFile

# A column in which each value comes this often, on average, is one of categories.
CATEGORY_REPEATS = 100
# In fewer lines than this, first items may all differ, or all be numbers, by chance.
MANY_LINES = 20
_FLAG = re.compile(r"|[01](\.0)?|true|false|yes|no|[tfyn?]", re.IGNORECASE)
_MOMENT = re.compile(
    r"\d{1,4}([-/.])(\d\d?|[A-Za-z]{3})\1\d{2,4}([ T].*)?|\d\d?:\d\d(:\d\d)?( ?[AP]M)?"
)
# Such as 7 or T100, perhaps with the first item behind it, as in `T1: milk` or `1. milk`.
_SERIAL = re.compile(r"(\D*)([0-9]{1,18})([:.)]\s.*)?")
_ID_WORD = re.compile(r"(transaction|order|invoice|basket|t)?[\W_]*(id|no)|transaction", re.I)


def are_baskets(sample: list[Record]) -> bool:
    """Whether the lines are lists of items under labels or under no header at all."""
    if labels := find_labels(sample):
        sample = labels.baskets
        if labels.are_numbered:
            is_of_items = _is_ragged(sample) or (labels.say_items and not _is_figures(sample))
            return is_of_items and _is_packed(sample) and not _is_one_hot(sample)
    rows = _without_titles(sample)
    if not (_is_ragged(rows) and _is_packed(rows)) or _is_one_hot(rows):
        return False
    # A table's header is as wide as any row, and its names are nowhere else.
    widest = max(row.size for row in rows)
    first = next(row for row in rows if row.size == widest)
    tops = [rows[0], first] if rows.index(first) < TOP_LINES else [rows[0]]
    return all(
        not values([top]).isdisjoint(values(row for row in sample if row.text != top.text))
        for top in tops
    )


def refuse_one_hot(file: TextFile, rows: list[Record]) -> None:
    if _is_one_hot(rows):
        raise Error(
            f"{file} is one-hot, with a column of flags per item, and the basket layout needs the "
            "items' names on each line. Give --layout onehot."
        )


def refuse_table(file: TextFile, sample: list[Record]) -> None:
    """A header, or a column of counts, ids or dates, would pass for items."""
    sample = _without_titles(sample)
    if len(sample) < TELLING_LINES:
        return
    first, *rest = sample
    _refuse_header(file, first, rest)
    if _is_numbered(rest):
        raise Error(
            f"The first value on each line of {file} is a count, an id or a row number, not an "
            "item. Remove it, or add a header such as id,item 1,item 2."
        )
    for at, place in ((0, "first"), (1, "second"), (-1, "last")):
        cells = [row.cell(at % row.reach if at < 0 else at) for row in rest]
        if all(map(_MOMENT.fullmatch, cells)):
            raise Error(
                f"The {place} value on each line of {file} is a date or a time, such as "
                f"{cells[0]!r}, not an item. Remove it."
            )


def _refuse_header(file: TextFile, first: Record, rest: list[Record]) -> None:
    # A header's names are nowhere else in the file, while a basket's items usually are.
    is_alone = values([first]).isdisjoint(values(rest))
    if not (is_alone and all(len(row.cells) == len(first.cells) > 1 for row in rest)):
        return
    refuse_one_hot(file, [row.after(1) for row in rest])
    for at, name in enumerate(first.cells):
        cells = [row.cells[at] for row in rest]
        is_category = all(cells) and len(set(cells)) * CATEGORY_REPEATS < len(cells)
        if name and (heads_figures(name, cells) or is_category or _ID_WORD.fullmatch(name)):
            raise Error(
                f"{file}, line {first.line}: this is a header with the column {name!r}, not "
                "a basket. Give --layout long with --transaction and --item, or --layout "
                "attributes."
            )


def _without_titles(sample: list[Record]) -> list[Record]:
    top = sample[:TOP_LINES]
    return sample[next((at for at, line in enumerate(top) if line.size > 1), 0) :]


def _is_numbered(rows: list[Record]) -> bool:
    """Whether a count, a serial number or an id stands before the items."""
    firsts = [row.cells[0] for row in rows]
    others = [cell for row in rows for cell in row.cells[1:] if cell]
    is_long = len(rows) >= MANY_LINES
    if not others:
        return False
    if is_long and are_ids(firsts) and len(set(others)) * 2 < len(others):
        return True
    found = [serial for cell in firsts if (serial := _SERIAL.fullmatch(cell))]
    if len(found) < len(rows) or len({serial[1] for serial in found}) > 1:
        return False
    prefix, numbers = found[0][1], [int(serial[2]) for serial in found]
    is_count = not prefix and numbers == [row.size - 1 for row in rows]
    if any(like and like[1] == prefix for like in map(_SERIAL.fullmatch, others)):
        return is_long and is_count and len(set(numbers)) > 1
    is_evenly_rising = len({b - a for a, b in pairwise(numbers)}) == 1 and numbers[0] < numbers[1]
    return is_count or is_evenly_rising or (is_long and not prefix)


def _is_ragged(rows: list[Record]) -> bool:
    """Whether the sizes vary by more than a title, a footer or a faulty row would explain."""
    sizes = Counter(row.size for row in rows)
    return len(sizes) > 1 and max(sizes.values()) < 0.95 * len(rows)


def _is_packed(rows: list[Record]) -> bool:
    """Whether values are at the left of their rows, as a table's missing ones would not leave."""
    return sum(row.size < row.reach for row in rows) <= len(rows) // 100


def _is_figures(rows: list[Record]) -> bool:
    return all(map(FIGURE.fullmatch, values(rows)))


def _is_one_hot(rows: list[Record]) -> bool:
    cells = values(rows)
    return bool(cells) and all(map(_FLAG.fullmatch, cells))

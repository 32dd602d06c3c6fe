"""Tells, from the first lines of a file, whether they are baskets, and what in them is no item."""

import re
from collections import Counter

from sqlmine.errors import Error
from sqlmine.files.records import FIGURE, TELLING_LINES, Record, values
from sqlmine.files.text import TextFile

HEADER_LINES = 10
CATEGORY_REPEATS = 100
# A line is a stranger if it shares no item with another. One in this many is unusual.
RARE_STRANGERS = 20
_NUMBERED = re.compile(r"(\D*)(\d{1,9})")
_ITEM_WORD = re.compile(r"(item|product|article)[\W_]*", re.IGNORECASE)
_COLUMN_WORD = re.compile(r"(item|product|article|col|column|field|v|x)[\W_]*", re.IGNORECASE)
_FLAG = re.compile(r"|[01](\.0)?|true|false|yes|no|[tfyn?]", re.IGNORECASE)
_MOMENT = re.compile(
    r"\d{1,4}([-/.])(\d\d?|[A-Za-z]{3})\1\d{2,4}([ T].*)?|\d\d?:\d\d(:\d\d)?( ?[AP]M)?"
)
_ID_WORD = re.compile(r"(transaction|order|invoice|basket|t)?[\W_]*(id|no)|transaction", re.I)
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)


def are_baskets(sample: list[Record]) -> bool:
    """Whether the lines are lists of items under numbered labels, or under no header at all."""
    if labels := find_labels(sample):
        header, leading = labels
        rows = [Record(r.line, r.cells[leading:]) for r in sample if r.line > header.line]
        label = header.cells[leading].rstrip("0123456789")
        is_of_items = _is_ragged(rows) or (_ITEM_WORD.fullmatch(label) and not _is_figures(rows))
        return bool(is_of_items) and _is_packed(rows) and not _is_one_hot(rows)
    rows = _without_titles(sample)
    if not (_is_ragged(rows) and _is_packed(rows)) or _is_one_hot(rows):
        return False
    # A table's header is as wide as any row, and its names are nowhere else.
    widest = max(row.size for row in rows)
    first = next(row for row in rows if row.size == widest)
    tops = [rows[0], first] if rows.index(first) < HEADER_LINES else [rows[0]]
    return all(
        not values([top]).isdisjoint(values(row for row in sample if row.text != top.text))
        for top in tops
    )


def find_labels(sample: list[Record]) -> tuple[Record, int] | None:
    """A header such as `Count, Item 1, Item 2`, and how many columns precede its labels."""
    for at, line in enumerate(sample[:HEADER_LINES]):
        leading = _columns_before_labels(line, sample[at + 1 :])
        if leading is not None and all(title.size <= line.size for title in sample[:at]):
            return line, leading
    return None


def find_margins(file: TextFile, sample: list[Record], is_spaced: bool) -> tuple[int, int]:
    """How many lines at the top, and columns at the left, hold no items."""
    if is_spaced:
        # FIMI's plain lists have no headers or ids, and their numbers can look like either.
        _refuse_words_over_numbers(file, sample)
        _note_strangers(file, sample)
        return 0, 0
    if labels := find_labels(sample):
        header, leading = labels
        rows = [line for line in sample if line.line > header.line]
        _check_labelled(file, header, leading, rows)
        file.note_titles([line.text for line in sample if line.line < header.line])
        if leading:
            names = ", ".join(
                repr(n or f"Unnamed: {at}") for at, n in enumerate(header.cells[:leading])
            )
            file.note(f"taken for an id or a count, and not mined: {names}.")
        _note_strangers(file, [Record(row.line, row.cells[leading:]) for row in rows])
        return header.line, leading
    _refuse_title(file, sample)
    _refuse_other_layouts(file, sample)
    _note_strangers(file, sample)
    return 0, 0


def _columns_before_labels(line: Record, below: list[Record]) -> int | None:
    names = line.cells[: line.reach]
    last = _NUMBERED.fullmatch(names[-1])
    if not last or not below:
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


def _check_labelled(file: TextFile, header: Record, leading: int, rows: list[Record]) -> None:
    """Columns before the labels may be left out only if they count or identify the baskets."""
    baskets = [Record(row.line, row.cells[leading:]) for row in rows]
    for row in rows if leading else ():
        if _TOTAL.fullmatch(row.cells[0]):
            raise Error(f"{file}, line {row.line}: this looks like a sum. Remove that row.")
    for at, name in enumerate(header.cells[:leading]):
        cells = [row.cell(at) for row in rows]
        is_count = cells == [str(basket.size) for basket in baskets]
        if not is_count and not _is_ids(cells):
            raise Error(
                f"{file}, line {header.line}: the column {name!r} is neither an id for each "
                "basket nor a count of its items. Remove it, or label it as the other items are."
            )
    if _is_one_hot(baskets):
        raise _one_hot(file)


def _refuse_title(file: TextFile, sample: list[Record]) -> None:
    """Lines that the only gap sets apart, and that share nothing with the rest, may be a title."""
    gaps = [
        at
        for at in range(1, len(sample))
        if any(
            not re.search(r"\w", t) for t in file.head[sample[at - 1].line : sample[at].line - 1]
        )
    ]
    if len(gaps) != 1 or gaps[0] > min(HEADER_LINES, len(sample) - TELLING_LINES):
        return
    if values(sample[: gaps[0]]).isdisjoint(values(sample[gaps[0] :])):
        raise Error(
            f"{file}, line {sample[0].line}: this may be a title or a basket. Remove it if it "
            "is a title, or else the blank line below."
        )


def _refuse_words_over_numbers(file: TextFile, sample: list[Record]) -> None:
    worded = [at for at, line in enumerate(sample) if not all(map(str.isdigit, line.cells))]
    is_on_top = 0 < len(worded) <= HEADER_LINES and worded[-1] == len(worded) - 1
    if is_on_top and len(sample) >= len(worded) * TELLING_LINES + 1:
        raise Error(
            f"{file}, line {sample[0].line}: this looks like a title, as the baskets below are "
            "all numbers. Remove it, or start it with '# '."
        )


def _note_strangers(file: TextFile, sample: list[Record]) -> None:
    """A title right above the baskets can only be suspected: it may be a basket of rare items."""
    seen = Counter(cell for line in sample for cell in values([line]))
    is_stranger = [all(seen[cell] == 1 for cell in values([line])) for line in sample]
    top = is_stranger.index(False) if False in is_stranger else 0
    if 0 < top <= HEADER_LINES and (sum(is_stranger[top:]) + 1) * RARE_STRANGERS <= len(sample):
        first, last = sample[0].line, sample[top - 1].line
        lines = f"line {first}" if top == 1 else f"lines {first} to {last}"
        file.note(
            f"{lines} ({sample[0].text[:40]!r}) may be a title or a header, but counted as data. "
            "If so, start each such line with '# ', or remove it."
        )


def _refuse_other_layouts(file: TextFile, sample: list[Record]) -> None:
    sample = _without_titles(sample)
    if len(sample) < TELLING_LINES:
        return
    first, *rest = sample
    # A header's names are nowhere else in the file, while a basket's items usually are.
    is_alone = values([first]).isdisjoint(values(rest))
    if is_alone and len(first.cells) > 1 and all(len(r.cells) == len(first.cells) for r in rest):
        if _is_one_hot([Record(row.line, row.cells[1:]) for row in rest]):
            raise _one_hot(file)
        for name, *cells in zip(*(line.cells for line in sample), strict=True):
            heads_figures = all(map(FIGURE.fullmatch, cells)) and not FIGURE.fullmatch(name)
            heads_categories = all(cells) and len(set(cells)) * CATEGORY_REPEATS < len(cells)
            if name and (heads_figures or heads_categories or _ID_WORD.fullmatch(name)):
                raise Error(
                    f"{file}, line {first.line}: this is a header with the column {name!r}, not "
                    "a basket. Give --layout long with --transaction and --item, or --layout "
                    "attributes."
                )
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


def _without_titles(sample: list[Record]) -> list[Record]:
    top = sample[:HEADER_LINES]
    return sample[next((at for at, line in enumerate(top) if line.size > 1), 0) :]


def _is_numbered(rows: list[Record]) -> bool:
    """Whether a count, a serial number or an id stands before the items."""
    firsts = [row.cells[0] for row in rows]
    others = [cell for row in rows for cell in row.cells[1:] if cell]
    is_long = len(rows) >= HEADER_LINES * 2
    if not others:
        return False
    if is_long and _is_ids(firsts) and len(set(others)) * 2 < len(others):
        return True
    if not all(re.fullmatch(r"[0-9]{1,18}", cell) for cell in firsts):
        return False
    numbers = list(map(int, firsts))
    is_count = numbers == [row.size - 1 for row in rows]
    if any(map(str.isdigit, others)):
        return is_long and is_count and len(set(numbers)) > 1
    return is_long or is_count or numbers == list(range(numbers[0], numbers[0] + len(rows)))


def _is_ids(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and all(re.search(r"\d", cell) for cell in cells)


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


def _one_hot(file: TextFile) -> Error:
    return Error(
        f"{file} is one-hot, with a column of flags per item, and the basket layout needs the "
        "items' names on each line. Give --layout onehot."
    )

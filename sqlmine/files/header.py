"""Finds a table's separator and header: by the columns that the user named, or else by shape."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from sqlmine.errors import Error
from sqlmine.files import separators
from sqlmine.files.records import FIGURE, Record, parse
from sqlmine.files.text import TextFile
from sqlmine.options import Options
from sqlmine.sheet import ROWS_SAMPLED, matching, split_names

RECORDS_SEARCHED = 50


@dataclass(frozen=True)
class Head:
    separator: str
    titles: list[Record]
    header: Record
    rows: list[Record]
    repeats: int
    """How often the header comes again among the rows."""

    @property
    def columns(self) -> list[str]:
        # Empty cells at the header's end are columns only if there are values beneath them.
        reach = max(record.reach for record in (self.header, *self.rows))
        return [name or f"Unnamed: {at}" for at, name in enumerate(self.header.cells[:reach])]


def named_columns(options: Options | None) -> list[str]:
    """The options that can only be columns' names."""
    if not options:
        return []
    several = (options.transaction, options.columns, options.ignore)
    names = [options.item, options.label, options.time, *(n for ns in several for n in ns or ())]
    return list(filter(None, names))


def find_head(file: TextFile, options: Options | None) -> Head:
    stated = separators.stated(file, options.separator if options else None)
    skip = 1 if separators.declared(file) else 0
    readings = {
        mark: list(islice(parse(file.head[skip:], mark, skip + 1), ROWS_SAMPLED + RECORDS_SEARCHED))
        for mark in ([stated] if stated else separators.CANDIDATES)
    }
    names = named_columns(options)
    if head := _by_names(readings, names):
        _refuse_data_above(file, head)
        return head

    separator = max(readings, key=lambda mark: _regularity(readings[mark], mark))
    if not readings[separator]:
        raise Error(f"{file} has no header and no rows.")
    head = _split(separator, readings[separator], _by_shape(readings[separator]))
    if len(head.columns) == 1 and (len(names) > 1 or (options and options.layout == "long")):
        advice = (
            "For another sheet, add #NAME to the path."
            if file.file.worksheet
            else "If that is several, say what parts them with --separator."
        )
        raise Error(f"{file} has one column, {head.columns[0][:100]!r}. {advice}")
    _refuse_data_as_header(file, head)
    return head


def _split(separator: str, records: list[Record], at: int) -> Head:
    header = records[at]
    rows = [row for row in records[at + 1 :] if row.text != header.text or header.size == 1]
    return Head(separator, records[:at], header, rows, len(records) - at - 1 - len(rows))


def _by_names(readings: dict[str, list[Record]], names: list[str]) -> Head | None:
    def holds_all(cells: list[str]) -> bool:
        wanted = split_names(cells, names)
        # One name alone may be a title, too.
        return len(wanted) > 1 and all(matching(cells, name) for name in wanted)

    found = [
        (record.line, separator, at)
        for separator, records in readings.items()
        for at, record in enumerate(records[:RECORDS_SEARCHED])
        if names and holds_all(record.cells)
    ]
    if not found:
        return None
    _, separator, at = min(found)
    return _split(separator, readings[separator], at)


def _common_width(records: Sequence[Record]) -> int:
    widths = Counter(len(record.cells) for record in records)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _regularity(records: list[Record], separator: str) -> tuple[bool, int, bool]:
    """How well the separator makes a table. In a tie, commas are likelier to be within values."""
    width = _common_width(records)
    if width < 2:
        return False, 0, separator == ","
    return True, sum(len(record.cells) == width for record in records), separator != ","


def _by_shape(records: list[Record]) -> int:
    """The first row that spans the table, unless it only introduces a likelier header."""
    width = _common_width(records)
    reaches = sorted(record.reach for record in records if len(record.cells) == width)
    # A remark beside a row or two does not widen the table.
    reach = reaches[len(reaches) * 9 // 10]
    spanning = [
        at
        for at, record in enumerate(records[:RECORDS_SEARCHED])
        if record.reach >= reach and (record.size + (not record.cells[0])) * 2 > reach
    ]
    if not spanning:
        return 0
    first = records[spanning[0]]
    has_gaps = len(set(filter(None, first.cells[1:]))) < first.reach - 1
    for at in spanning[1:10]:
        is_set_apart = records[at].line > records[at - 1].line + 1
        is_second_tier = has_gaps and at == spanning[0] + 1
        is_likelier = not _heads_figures(first, records[spanning[0] + 1 :])
        if (is_set_apart or is_second_tier) and is_likelier and _is_header(records, at):
            return at
    return spanning[0]


def _is_header(records: list[Record], at: int) -> bool:
    """Whether the row is words, which stand over figures or over values that repeat."""
    row, below = records[at], records[at + 1 :]
    if any(map(FIGURE.fullmatch, row.cells)) or _recurring(row, below):
        return False
    repeating = sum(
        len({other.cell(column) for other in below}) * 10 <= len(below)
        for column in range(row.reach)
    )
    return _heads_figures(row, below) or (len(below) > 0 and repeating > 1)


def _heads_figures(row: Record, below: Sequence[Record]) -> bool:
    return bool(below) and any(
        name and not FIGURE.fullmatch(name) and all(FIGURE.fullmatch(r.cell(at)) for r in below)
        for at, name in enumerate(row.cells)
    )


def _recurring(row: Record, below: Sequence[Record]) -> int:
    """How many of the row's values come again in their own column."""
    return len(
        {
            at
            for other in below
            for at, (name, cell) in enumerate(zip(row.cells, other.cells, strict=False))
            if name and name == cell
        }
    )


def _refuse_data_above(file: TextFile, head: Head) -> None:
    for title in head.titles[-1:]:
        if title.size >= head.header.reach and title.line == head.header.line - 1:
            raise Error(
                f"{file}, line {title.line}: this looks like a row of data, but is above "
                "the header. Move it below the header, or remove it."
            )


def _refuse_data_as_header(file: TextFile, head: Head) -> None:
    header = head.header
    names = list(filter(None, header.cells))
    if names == [str(number) for number in range(len(names))]:
        return  # As pandas numbers columns.
    recurring = _recurring(header, head.rows)
    for title in head.titles[-1:]:
        is_like_data = recurring or any(map(FIGURE.fullmatch, names))
        if is_like_data and title.size >= max(2, header.size - 1) and title.line == header.line - 1:
            raise Error(
                f"{file}, line {header.line}: more values than line {title.line} has names. "
                "Name every column, or give --layout basket for a file with one transaction a line."
            )
    # Joined files repeat their header too, but less often than data repeats a row.
    if recurring * 2 >= header.size or (head.repeats > 2 and head.repeats * 10 > len(head.rows)):
        raise Error(
            f"{file}, line {header.line}: this is a row of data, not a header. Add a line of "
            "column names, or give --layout basket for a file with one transaction a line."
        )

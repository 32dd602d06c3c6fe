"""Finds a table's separator and header: by the columns that the user named, or else by shape."""

import re
from dataclasses import dataclass
from itertools import islice

from sqlmine.errors import Error
from sqlmine.options import ReadOptions
from sqlmine.read.files import header_shape, separators
from sqlmine.read.files.header_shape import RECORDS_SEARCHED
from sqlmine.read.files.records import FIGURE, Record, parse, values
from sqlmine.read.files.text import TextFile
from sqlmine.read.reader import ROWS_SAMPLED, matching, split_names


@dataclass(frozen=True)
class Head:
    separator: str
    titles: list[Record]
    header: Record
    rows: list[Record]
    repeats: int
    """How often the header comes again among the rows."""
    last_line: int
    """That of the header, or of the dashes under it."""

    @property
    def columns(self) -> list[str]:
        # Empty cells at the header's end are columns only if there are values beneath them.
        reach = max(record.reach for record in (self.header, *self.rows))
        return [self.header.name(at) for at in range(min(reach, len(self.header.cells)))]


def named_columns(options: ReadOptions | None) -> list[str]:
    """The options that can only be columns' names."""
    if not options:
        return []
    several = (options.transaction, options.columns, options.ignore)
    names = [options.item, options.label, options.time, *(n for ns in several for n in ns or ())]
    return list(filter(None, names))


def find_head(file: TextFile, options: ReadOptions | None) -> Head:
    stated = separators.stated(file, options.separator if options else None)
    skip = file.lines_declaring
    readings = {
        mark: list(islice(parse(file.head[skip:], mark, skip + 1), ROWS_SAMPLED + RECORDS_SEARCHED))
        for mark in ([stated] if stated else separators.CANDIDATES)
    }
    names = named_columns(options)
    if head := _by_names(readings, names):
        _refuse_data_above(file, head)
        return head

    separator = separators.of_table(readings)
    if not readings[separator]:
        raise Error(f"{file} has no header and no rows.")
    head = _split(separator, readings[separator], header_shape.find(readings[separator]))
    if len(head.columns) == 1 and (len(names) > 1 or (options and options.layout == "long")):
        advice = (
            "For another reader, add #NAME to the path."
            if file.file.worksheet
            else "If that is several, say what parts them with --separator."
        )
        raise Error(f"{file} has one column, {head.columns[0][:100]!r}. {advice}")
    _refuse_data_as_header(file, head)
    return head


def _split(separator: str, records: list[Record], at: int) -> Head:
    header = records[at]
    rows = [row for row in records[at + 1 :] if row.text != header.text or header.size == 1]
    repeats = len(records) - at - 1 - len(rows)
    last = rows.pop(0) if _is_underline(rows) else header
    return Head(separator, records[:at], header, rows, repeats, last.line)


def _is_underline(rows: list[Record]) -> bool:
    """Whether the first row is dashes, which do not stand for a zero or a gap further down."""
    dashes = values(rows[:1])
    is_ruled = len(rows) > 1 and all(re.fullmatch(r":?[-=+]*[-=]:?", cell) for cell in dashes)
    return is_ruled and rows[0].size > 1 and dashes.isdisjoint(values(rows[1:]))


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
    recurring = header_shape.recurring(header, head.rows)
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

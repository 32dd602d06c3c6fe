"""How the lines of a basket file are parted into cells, in Python for a look and in SQL."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from sqlmine.db import Table, Workspace
from sqlmine.errors import Error
from sqlmine.read.files import separators
from sqlmine.read.files.paths import File
from sqlmine.read.files.records import TELLING_LINES, TOTAL, Record, is_padded, parse, values
from sqlmine.read.files.text import TextFile
from sqlmine.read.reader import ROWS_SAMPLED

# Titles and a header lie within this many lines of the top.
TOP_LINES = 10
# No text holds this, so it leaves a line whole.
NO_SEPARATOR = "\x1f"
# What R, NumPy and databases write in the cells that pad a line.
FILLERS = ("NA", "nan", "NaN", "NULL")
_LIST = re.compile(r'"([^"]|"")*"|\[[^]]*]|\{[^}]*}')


class BasketLines:
    def __init__(self, file: TextFile, separator: str | None) -> None:
        self.file = file
        numbered = islice(enumerate(file.head, 1), file.lines_declaring, ROWS_SAMPLED)
        texts = {n: text for n, text in numbered if not re.match(separators.COMMENT, text)}
        stated = separators.stated(file, separator)
        self._list_mark = None if separator else _list_mark(texts.values())
        """What parts the items, if each line is one list in quotes or brackets."""
        self.separator = self._list_mark or stated or separators.of_baskets(file)
        self.is_spaced = self.separator == separators.WHITE_SPACE
        records = [record for n, text in texts.items() for record in self._parse(n, text)]
        self._filler = _filler(records[1:])
        self.sample = [
            Record(record.line, ["" if cell == self._filler else cell for cell in record.cells])
            for record in records
        ]
        """The first lines, without comments."""

    def load(self, work: Workspace) -> tuple[Table, int]:
        """A row per line with its cells, and the last line's number."""
        quoted = work.engine.quoted
        separator = NO_SEPARATOR if self._list_mark else self.separator

        def read(source: File) -> Table:
            return work.create(
                "read/files/baskets/lines",
                path=quoted(source.location),
                is_gzip=source.is_gzip,
                skip=self.file.lines_declaring,
                separator=quoted(separator),
                marks=quoted(r" \t" if self.is_spaced else rf"\x{{{ord(separator):x}}}"),
                comment=quoted(f"^({separators.COMMENT})"),
                is_spaced=self.is_spaced,
            )

        lines = self.file.load(read, self.separator)
        [found] = work.fetch("read/files/baskets/survey", lines=lines)
        if found["misquoted"]:
            raise Error(
                f"{self.file}, line {found['misquoted']}: a quoted item is not closed properly on "
                'its line. Inside quotes, write " as "".'
            )
        if re.fullmatch(rf"{TOTAL} +\d[\d., ]*", " ".join(found["last_cells"] or ())):
            raise Error(
                f"{self.file}, line {found['last_line']}: this looks like a sum. Remove that line."
            )
        if count := found["comments"]:
            comments = "1 comment" if count == 1 else f"{count:,} comments"
            self.file.note(f"skipped {comments}, from line {found['first_comment']}.")
        return lines, found["last_line"] or 0

    def cleaning(self, work: Workspace) -> dict[str, Any]:
        """What it takes to get items out of the loaded cells."""
        quoted = work.engine.quoted
        if self._filler:
            self.file.note(f"{self._filler!r} only pads the lines, and is no item.")
        return {
            "list_mark": self._list_mark and quoted(self._list_mark),
            "filler": self._filler and quoted(self._filler),
            "has_floats": _has_floats(self.sample[1:]),
        }

    def _parse(self, number: int, text: str) -> list[Record]:
        """One line at a time, so that a quote does not carry over to the next."""
        if self._list_mark:
            text = re.sub(r"""[][{}'"]""", "", text)
        elif self.is_spaced:
            text = " ".join(text.split())
        return list(parse([text], self.separator, number))


def _list_mark(texts: Iterable[str]) -> str | None:
    lines = [line for text in texts if (line := text.strip())]
    parted = [line for line in lines if any(mark in line for mark in separators.CANDIDATES)]
    # A few such lines among single items are only items that need their quotes.
    is_usual = len(parted) > 1 and len(parted) * TELLING_LINES >= len(lines)
    if not (is_usual and all(map(_LIST.fullmatch, parted))):
        return None
    marks = separators.likeliest(separators.count_lines(parted))
    return marks[0] if len(marks) == 1 else None


def _filler(rows: list[Record]) -> str | None:
    """The word that only ever ends the lines, and brings them all to one width."""
    if len({len(row.cells) for row in rows}) != 1:
        return None
    for word in FILLERS:
        tails = [row.cells[row.cells.index(word) :] for row in rows if word in row.cells]
        is_trailing = {cell for tail in tails for cell in tail} == {word}
        if is_trailing and all(row.cells[0] != word for row in rows):
            return word
    return None


def _has_floats(rows: list[Record]) -> bool:
    """Whether item 7 is also written 7.0, as pandas does in the columns that it pads."""
    cells = values(rows)
    is_whole = all(re.fullmatch(r"\d+(\.0)?", cell) for cell in cells)
    return is_padded(rows) and is_whole and len({"." in cell for cell in cells}) > 1

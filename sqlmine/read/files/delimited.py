"""One CSV or TSV file with a header, as a part of a table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from sqlmine.db import Table, Workspace
from sqlmine.options import ReadOptions
from sqlmine.read.files.header import find_head
from sqlmine.read.files.part import Part
from sqlmine.read.files.paths import File
from sqlmine.read.files.records import parse
from sqlmine.read.files.text import TextFile, aligned_quote, scanning

# A row that repeats this many of the header's names is the header again.
NAMES_COMPARED = 8
# Characters that make trimming slower, each with a quick test of whether UTF-8 may hold one.
ODDITIES: dict[str, Callable[[bytes], bool]] = {
    "tab": lambda block: b"\t" in block,
    "nbsp": lambda block: b"\xc2" in block,
    "accent": lambda block: not block.isascii(),
}


class Delimited(Part):
    def __init__(self, work: Workspace, file: TextFile, options: ReadOptions | None) -> None:
        self._work, self._head = work, find_head(file, options)
        self._is_tidied = False
        file.note_titles([title.text for title in self._head.titles])
        if self._head.last_line > self._head.header.line:
            file.note(f"skipped line {self._head.last_line}, which only underlines the header.")
        # Where commas part the values, a point is a decimal point.
        super().__init__(file, self._head.columns, has_decimal_points=self._head.separator == ",")

    def _sample(self) -> Sequence[Sequence[str | None]]:
        positions = range(len(self.columns))
        # A short row, such as a footer, is refused on loading, and must not sway an inference.
        rows = (row for row in self._head.rows if len(row.cells) >= len(positions))
        return [[row.cell(at) or None for at in positions] for row in rows]

    def load(self, positions: Mapping[str, int]) -> Table:
        """Load the file on the bet that it is as plain as its start, while a scan checks that."""
        if self.file.file.is_gzip:
            return self._load(positions, set(ODDITIES))
        expected = _oddities(islice(self.file.blocks(), 1))
        with scanning(self.file.blocks(), _oddities) as scan:
            rows = self._load(positions, expected)
            if self._is_tidied or scan.result() == expected:
                return rows
        self._work.drop(rows)
        return self._load(positions, scan.result())

    def _load(self, positions: Mapping[str, int], oddities: set[str]) -> Table:
        quoted, head = self._work.engine.quoted, self._head
        names = [(at, name) for at, name in enumerate(head.header.cells) if name]
        spaced = {
            at for at in positions.values() if any(" " in r.cell(at) for r in head.rows[:100])
        }
        if head.separator == "\t":
            oddities = oddities - {"tab"}

        def load(source: File, skip: int = 0) -> Table:
            self._is_tidied = source != self.file.file
            return self._work.create(
                "read/files/rows",
                path=quoted(source.location),
                is_gzip=source.is_gzip,
                separator=quoted(head.separator),
                skip=skip,
                width=len(self.columns),
                positions=positions,
                names=[(at, quoted(name)) for at, name in names[:NAMES_COMPARED]],
                oddities=set(ODDITIES) if self._is_tidied else oddities,
                spaced=spaced,
            )

        top = head.last_line
        # A quote in a title, or a line break in a name, makes DuckDB skip more than it is told to.
        is_quoted_above = any('"' in line for line in self.file.head[: top - 1])
        if is_quoted_above or any(map(aligned_quote(head.separator).search, self.file.head)):
            return self.file.load_tidied(load, head.separator, skip=top)
        return self.file.load(partial(load, skip=top), head.separator)

    def line_of(self, position: int, value: str) -> int | None:
        clue = value.partition('"')[0]
        for number, line in self.file.lines():
            if number > self._head.last_line and clue in line:
                for record in parse([line], self._head.separator):
                    if record.cell(position) == value:
                        return number
        return None


def _oddities(blocks: Iterator[bytes]) -> set[str]:
    return {name for block in blocks for name, test in ODDITIES.items() if test(block)}

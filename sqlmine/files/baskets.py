"""The basket layout: a line of items per transaction."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

from sqlmine.errors import Error
from sqlmine.files import separators, shapes
from sqlmine.files.expressions import Expressions, Use
from sqlmine.files.header import named_columns
from sqlmine.files.paths import File
from sqlmine.files.records import Record, parse
from sqlmine.files.table import file_notes
from sqlmine.files.text import TextFile
from sqlmine.options import Options
from sqlmine.sheet import ROWS_SAMPLED, Loaded, Needs, Sheet
from sqlmine.workspace import Table, Workspace


def holds_baskets(file: TextFile, options: Options) -> bool:
    """Whether the file can be nothing but baskets."""
    if file.file.ending == ".dat":
        return True
    if named_columns(options) or options.bins or options.by or options.weight or options.value:
        return False
    stated = separators.stated(file, options.separator)
    try:
        separator = stated or separators.of_baskets(file)
    except Error:
        return False
    return shapes.are_baskets(_sample(file, separator))


class Baskets(Sheet):
    """A row per item. `transaction_id` is its line's number, counted on from file to file."""

    def __init__(self, work: Workspace, files: list[TextFile], separator: str | None) -> None:
        super().__init__(["transaction_id", "item"], is_baskets=True)
        self._work, self._files = work, files
        self._separators = [
            separators.stated(file, separator) or separators.of_baskets(file) for file in files
        ]

    def sample(self) -> Sequence[Sequence[Any]]:
        file, separator = self._files[0], self._separators[0]
        lines = _sample(file, separator)
        after, leading = shapes.find_labels(lines) or (Record(0, []), 0)
        cells = ((r.line, cell) for r in lines if r.line > after.line for cell in r.cells[leading:])
        return [(line, cell) for line, cell in cells if cell][:ROWS_SAMPLED]

    def load(self, needs: Needs) -> Loaded:
        expressions = Expressions(needs.expressions)
        aliases = expressions.find_columns(self.columns)
        if expressions.use([name for name in aliases if aliases[name] == "item"]) is Use.TYPED:
            raise Error("A basket's items are text. For a number, write CAST(item AS BIGINT).")
        items, offset = None, 0
        for file, separator in zip(self._files, self._separators, strict=True):
            is_spaced = separator == separators.WHITE_SPACE
            after, leading = shapes.find_margins(file, _sample(file, separator), is_spaced)
            lines, last_line = self._read_lines(file, separator)
            values = {"lines": lines, "after": after, "leading": leading, "offset": offset}
            items = self._work.append(items, "file", "files/baskets/items", **values)
            self._work.drop(lines)
            offset += last_line
        if not (items and items.rows):
            raise Error(f"{self._files[0]} holds no items.")
        self.notes += file_notes(self._files)
        return Loaded(items.sql, is_stable=True)

    def _read_lines(self, file: TextFile, separator: str) -> tuple[Table, int]:
        sealed = self._work.engine.sealed
        is_spaced = separator == separators.WHITE_SPACE

        def load(source: File) -> Table:
            return self._work.create(
                "file_lines",
                "files/baskets/lines",
                path=sealed(source.location),
                is_gzip=source.is_gzip,
                skip=1 if separators.declared(file) else 0,
                separator=sealed(separator),
                marks=sealed(r" \t" if is_spaced else rf"\x{{{ord(separator):x}}}"),
                comment=sealed(f"^({separators.COMMENT})"),
                is_spaced=is_spaced,
            )

        lines = file.load(load, separator)
        [found] = self._work.fetch("files/baskets/survey", lines=lines)
        if found["misquoted"]:
            raise Error(
                f"{file}, line {found['misquoted']}: a quoted item is not closed properly on its "
                'line. Inside quotes, write " as "".'
            )
        if count := found["comments"]:
            comments = "1 comment" if count == 1 else f"{count:,} comments"
            file.note(f"skipped {comments}, from line {found['first_comment']}.")
        return lines, found["last_line"] or 0


def _sample(file: TextFile, separator: str) -> list[Record]:
    """The first lines, without comments. A quote does not carry over from one to the next."""
    skip = 1 if separators.declared(file) else 0
    is_spaced = separator == separators.WHITE_SPACE
    return [
        record
        for number, line in islice(enumerate(file.head, 1), skip, ROWS_SAMPLED)
        if not re.match(separators.COMMENT, line)
        for record in parse([" ".join(line.split()) if is_spaced else line], separator, number)
    ]

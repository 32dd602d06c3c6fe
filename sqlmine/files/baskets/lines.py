"""How the lines of a basket file are parted into cells, in Python for a look and in SQL."""

import re
from itertools import islice

from sqlmine.errors import Error
from sqlmine.files import separators
from sqlmine.files.paths import File
from sqlmine.files.records import Record, parse
from sqlmine.files.text import TextFile
from sqlmine.sheet import ROWS_SAMPLED
from sqlmine.workspace import Table, Workspace

# Titles and a header lie within this many lines of the top.
TOP_LINES = 10


class Lines:
    def __init__(self, file: TextFile, separator: str | None) -> None:
        self.file = file
        numbered = islice(enumerate(file.head, 1), file.lines_declaring, ROWS_SAMPLED)
        texts = {n: text for n, text in numbered if not re.match(separators.COMMENT, text)}
        self.separator = separators.stated(file, separator) or separators.of_baskets(file)
        self.is_spaced = self.separator == separators.WHITE_SPACE
        self.sample = [record for n, text in texts.items() for record in self._parse(n, text)]
        """The first lines, without comments."""

    def load(self, work: Workspace) -> tuple[Table, int]:
        """A row per line with its cells, and the last line's number."""
        sealed = work.engine.sealed

        def read(source: File) -> Table:
            return work.create(
                "file_lines",
                "files/baskets/lines",
                path=sealed(source.location),
                is_gzip=source.is_gzip,
                skip=self.file.lines_declaring,
                separator=sealed(self.separator),
                marks=sealed(r" \t" if self.is_spaced else rf"\x{{{ord(self.separator):x}}}"),
                comment=sealed(f"^({separators.COMMENT})"),
                is_spaced=self.is_spaced,
            )

        lines = self.file.load(read, self.separator)
        [found] = work.fetch("files/baskets/survey", lines=lines)
        if found["misquoted"]:
            raise Error(
                f"{self.file}, line {found['misquoted']}: a quoted item is not closed properly on "
                'its line. Inside quotes, write " as "".'
            )
        if count := found["comments"]:
            comments = "1 comment" if count == 1 else f"{count:,} comments"
            self.file.note(f"skipped {comments}, from line {found['first_comment']}.")
        return lines, found["last_line"] or 0

    def _parse(self, number: int, text: str) -> list[Record]:
        """One line at a time, so that a quote does not carry over to the next."""
        text = " ".join(text.split()) if self.is_spaced else text
        return list(parse([text], self.separator, number))

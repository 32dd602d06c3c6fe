"""The basket layout: a line of items per transaction."""

from sqlmine.db import Workspace
from sqlmine.errors import Error
from sqlmine.options import ReadOptions
from sqlmine.read.files.baskets import shape, titles
from sqlmine.read.files.baskets.labels import find_labels, refuse_disorder, skip_header
from sqlmine.read.files.baskets.lines import BasketLines
from sqlmine.read.files.expressions import Expressions, Use
from sqlmine.read.files.header import named_columns
from sqlmine.read.files.text import TextFile, file_notes
from sqlmine.read.reader import Loaded, NeededColumns, Reader


def holds_baskets(file: TextFile, options: ReadOptions) -> bool:
    """Whether the file can be nothing but baskets."""
    if file.file.ending == ".dat":
        return True
    if named_columns(options) or options.bins or options.by or options.weight or options.value:
        return False
    try:
        lines = BasketLines(file, options.separator)
    except Error:
        return False
    return shape.are_baskets(lines.sample)


class BasketReader(Reader):
    """A row per item. `transaction_id` is its line's number, counted on from file to file."""

    def __init__(self, work: Workspace, files: list[TextFile], separator: str | None) -> None:
        super().__init__(["transaction_id", "item"], is_baskets=True)
        self._work, self._files, self._separator = work, files, separator

    def load(self, needs: NeededColumns) -> Loaded:
        if Expressions(needs.expressions, self.columns).use("item") is Use.TYPED:
            raise Error("A basket's items are text. For a number, write CAST(item AS BIGINT).")
        items, offset = None, 0
        for file in self._files:
            lines = BasketLines(file, self._separator)
            after, leading = _find_margins(lines)
            table, last_line = lines.load(self._work)
            values = lines.cleaning(self._work)
            values |= {"lines": table, "after": after, "leading": leading, "offset": offset}
            items = self._work.append(items, "read/files/baskets/items", **values)
            self._work.drop(table)
            offset += last_line
        if not (items and items.rows):
            raise Error(f"{self._files[0]} holds no items.")
        self.notes += file_notes(self._files)
        return Loaded(items.sql, is_stable=True)


def _find_margins(lines: BasketLines) -> tuple[int, int]:
    """How many lines at the top, and columns at the left, hold no items."""
    file, sample = lines.file, lines.sample
    # FIMI's plain lists have no headers or ids, and their numbers can look like either.
    if not lines.is_spaced:
        if labels := find_labels(sample):
            skip_header(file, labels)
            shape.refuse_one_hot(file, labels.baskets)
            if not labels.are_numbered:
                shape.refuse_table(file, labels.baskets)
            titles.note_strangers(file, labels.baskets)
            return labels.header.line, labels.leading
        refuse_disorder(file, sample)
        shape.refuse_table(file, sample)
    titles.refuse_title(lines)
    titles.note_strangers(file, sample)
    return 0, 0

"""Rows and values of a table that are no data, but would be mined as if they were."""

import re
from collections.abc import Sequence

from sqlmine.errors import Error
from sqlmine.read.files.column import Column
from sqlmine.read.files.part import Part
from sqlmine.read.files.records import CODE, FIGURE, TELLING_LINES, TOTAL, are_ids, heads_figures
from sqlmine.read.reader import MISSING_WORDS

_NO_CODE = r"\D*|.*\s.*"
_PHRASE = r".*(:| .*) .*"
_FALSE_NAMES = {
    r"\d[.,]\d{1,5}E\+[1-3]\d": (
        "a long code that a spreadsheet has rounded, so that others may now be the same. "
        "Format the column as text, and save it again"
    ),
    r'\{".*":.*\}': "an object and no name. Write a record per row, with plain values",
}


def refuse_units(part: Part) -> None:
    """In a wide table, a second line of the header would pass for one more transaction."""
    sample = part.first_rows
    if len(sample) <= TELLING_LINES or any(FIGURE.fullmatch(cell or "") for cell in sample[0]):
        return
    filled = [
        (at, top, list(filter(None, below)))
        for at, (top, *below) in enumerate(zip(*sample, strict=True))
        if top and top.lower() not in MISSING_WORDS
    ]
    if any(top in below for _, top, below in filled):
        return
    for at, top, below in filled:
        if heads_figures(top, below):
            raise Error(
                f"{part.file}, line {part.line_of(at, top)}: {top!r} stands over the figures of "
                f"{part.columns[at]!r}, so this looks like a row of units. Remove that row."
            )


def refuse_false_names(part: Part, names: Sequence[str]) -> None:
    for name in names:
        for pattern, problem in _FALSE_NAMES.items():
            for value in filter(re.compile(pattern).fullmatch, part.first_values(name)):
                line = part.line_of(part.position(name), value)
                place = f"{part.file}, line {line}" if line else part.file
                raise Error(f"{place}: the column {name!r} holds {value[:60]!r}, {problem}.")


def footer_pattern(part: Part, label: str, is_wide: bool) -> str:
    """What would stand out in the column: a word under ids, or a phrase under words."""
    position = part.position(label)
    if position:
        return TOTAL  # Remarks are typed at the left.
    usual = [row[position] for row in part.first_rows if sum(map(bool, row)) > 1]
    # A row of sums may be among them.
    values = list(filter(None, usual[:-1]))
    if len(values) < 2:
        return TOTAL
    if all(map(CODE.fullmatch, values)) and (are_ids(values) or not is_wide):
        return _NO_CODE
    return TOTAL if any(re.fullmatch(_PHRASE, value) for value in values) else _PHRASE


def refuse_footer(label: Column, pattern: str, contents: list[Column], is_wide: bool) -> None:
    """A row of sums, or a remark under the table, would pass for one more transaction."""
    quoted = label.work.engine.quoted
    for row in label.work.fetch(
        "read/files/footer",
        rows=label.rows,
        label=label.sql,
        contents=[column.sql for column in contents],
        remark=quoted(f"{pattern}|{TOTAL}"),
        total=quoted(TOTAL),
        is_wide=is_wide,
    ):
        raise Error(
            f"{label.place(row['label'])}, so this looks like a sum or a remark. Remove that row."
        )

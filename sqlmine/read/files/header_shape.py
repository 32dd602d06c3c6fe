"""Tells a table's header from the titles above it and the data below, by their shapes alone."""

from collections.abc import Sequence

from sqlmine.read.files.records import FIGURE, Record, common_width, heads_figures

RECORDS_SEARCHED = 50


def find(records: list[Record]) -> int:
    """The first row that spans the table, unless it only introduces a likelier header."""
    width = common_width(records)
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
        is_likelier = not _is_over_figures(first, records[spanning[0] + 1 :])
        if (is_set_apart or is_second_tier) and is_likelier and _is_header(records, at):
            return at
    return spanning[0]


def _is_header(records: list[Record], at: int) -> bool:
    """Whether the row is words, which stand over figures or over values that repeat."""
    row, below = records[at], records[at + 1 :]
    if any(map(FIGURE.fullmatch, row.cells)) or recurring(row, below):
        return False
    repeating = sum(
        len({other.cell(column) for other in below}) * 10 <= len(below)
        for column in range(row.reach)
    )
    return _is_over_figures(row, below) or (len(below) > 0 and repeating > 1)


def _is_over_figures(row: Record, below: Sequence[Record]) -> bool:
    return any(heads_figures(top, [r.cell(at) for r in below]) for at, top in enumerate(row.cells))


def recurring(row: Record, below: Sequence[Record]) -> int:
    """How many of the row's values come again in their own column."""
    return len(
        {
            at
            for other in below
            for at, (name, cell) in enumerate(zip(row.cells, other.cells, strict=False))
            if name and name == cell
        }
    )

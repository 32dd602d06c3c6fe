"""Rows as an Excel workbook. The user's own values are text cells, which no spreadsheet runs."""

import math
from decimal import Decimal
from pathlib import Path
from typing import Any

from sqlmine.db import Engine
from sqlmine.errors import Error, require
from sqlmine.formatting import listed, text

MAX_ROWS = 1_048_575
MAX_CHARACTERS = 32_767
ROWS_THAT_SET_WIDTHS = 200


def write(engine: Engine, select: str, users: set[str], path: Path) -> None:
    xlsxwriter = require("xlsx", "xlsxwriter")
    [counted] = engine.fetch(engine.render("db/count", table=f"({select})"))
    if counted["row_count"] > MAX_ROWS:
        raise Error(
            f"An Excel sheet holds {MAX_ROWS:,} rows, and there are {counted['row_count']:,}. "
            "Save them as .csv or .parquet, or mine fewer."
        )
    columns, rows = engine.answer(select)
    are_users = [column.lower() in users for column in columns]
    widths = [max(len(column) + 4, 12) for column in columns]
    try:
        with xlsxwriter.Workbook(path, {"constant_memory": True, "tmpdir": path.parent}) as book:
            sheet = book.add_worksheet("sqlmine")
            bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
            for x, column in enumerate(columns):
                _write_text(sheet, 0, x, column, bold)
            for y, row in enumerate(rows, 1):
                for x, cell in enumerate(map(_cell, row, are_users)):
                    if isinstance(cell, str):
                        _write_text(sheet, y, x, cell, as_text)
                        if y <= ROWS_THAT_SET_WIDTHS:
                            widths[x] = max(widths[x], min(len(cell) + 2, 60))
                    elif cell is not None:
                        sheet.write(y, x, cell)
            for x, width in enumerate(widths):
                sheet.set_column(x, x, width)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows), len(columns) - 1)
    except xlsxwriter.exceptions.XlsxFileError as error:
        raise Error(f"Cannot write the workbook: {error}") from error


def _cell(value: object, is_users: bool) -> str | float | Decimal | None:
    if value is None:
        return None
    if isinstance(value, list | tuple):
        return listed(value)
    if is_users or not isinstance(value, int | float | Decimal):
        return text(value)
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return None if math.isnan(value) else value


def _write_text(sheet: Any, y: int, x: int, cell: str, style: Any) -> None:
    if len(cell) > MAX_CHARACTERS:
        raise Error(
            f"An Excel cell holds {MAX_CHARACTERS:,} characters, and {cell[:20]!r}... has "
            f"{len(cell):,}. Save the table as .csv or .parquet."
        )
    if cell.startswith("<r>") and cell.endswith("</r>"):
        # XlsxWriter would take it for its own markup, and copy it into the XML unescaped.
        sheet.write_rich_string(y, x, cell[0], cell[1], cell[2:], style)
    else:
        sheet.write_string(y, x, cell, style)

"""Opens files as sheets, through DuckDB."""

import os

from sqlmine.errors import Error
from sqlmine.files import paths
from sqlmine.files.baskets import Baskets, holds_baskets
from sqlmine.files.delimited import Delimited
from sqlmine.files.excel import as_text
from sqlmine.files.json_lines import JsonLines
from sqlmine.files.parquet import Parquet
from sqlmine.files.paths import Format, absolute, existing, looks_like_path, named_by
from sqlmine.files.table import TextTable
from sqlmine.files.text import TextFile
from sqlmine.options import Options
from sqlmine.sheet import Sheet
from sqlmine.workspace import Workspace

__all__ = ["absolute", "existing", "looks_like_path", "may_hold_baskets", "named_by", "open_sheet"]

IN_LINES = (Format.TEXT, Format.EXCEL)


def may_hold_baskets(source: str | os.PathLike[str]) -> bool:
    return all(file.format in IN_LINES for file in existing(source))


def open_sheet(work: Workspace, source: str | os.PathLike[str], options: Options | None) -> Sheet:
    """A file, the files of a glob, or standard input. Without options, a table with a header."""
    found = existing(source) or [paths.save_standard_input(work)]
    sheet = _open(work, found, options)
    if len(found) > 1:
        sheet.notes.insert(0, f"Read {len(found):,} files, from {found[0]} to {found[-1]}.")
    return sheet


def _open(work: Workspace, found: list[paths.File], options: Options | None) -> Sheet:
    first = found[0]
    for file in found:
        if file.format != first.format:
            raise Error(f"{first} and {file} are of different formats. Narrow the pattern.")
    is_basket = bool(options and options.layout == "basket")
    if options and options.separator and first.format != Format.TEXT:
        raise Error(f"separator is for text files, not for {first}.")
    if is_basket and first.format not in IN_LINES:
        raise Error(f"layout=basket is for text files, not for {first}. Try --layout list.")
    if first.format == Format.PARQUET:
        return Parquet(work, found)
    if first.format == Format.JSON:
        return TextTable(work, [JsonLines(work, TextFile(file)) for file in found])

    texts = [as_text(work, f) if f.format == Format.EXCEL else TextFile(f) for f in found]
    if options and (is_basket or (not options.layout and holds_baskets(texts[0], options))):
        return Baskets(work, texts, options.separator)
    return TextTable(work, [Delimited(work, text, options) for text in texts])

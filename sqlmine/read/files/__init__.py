"""Opens files as readers, through DuckDB."""

import os

from sqlmine.db import Workspace
from sqlmine.errors import Error
from sqlmine.options import ReadOptions
from sqlmine.read.files import paths
from sqlmine.read.files.baskets import BasketReader, holds_baskets
from sqlmine.read.files.delimited import Delimited
from sqlmine.read.files.excel import as_text
from sqlmine.read.files.json_lines import JsonLines
from sqlmine.read.files.parquet import Parquet
from sqlmine.read.files.paths import Format, absolute, existing, looks_like_path, named_by
from sqlmine.read.files.table import TextTable
from sqlmine.read.files.text import TextFile
from sqlmine.read.reader import Reader

__all__ = ["absolute", "existing", "looks_like_path", "may_hold_baskets", "named_by", "open_reader"]

IN_LINES = (Format.TEXT, Format.EXCEL)


def may_hold_baskets(source: str | os.PathLike[str]) -> bool:
    return all(file.format in IN_LINES for file in existing(source))


def open_reader(
    work: Workspace, source: str | os.PathLike[str], options: ReadOptions | None
) -> Reader:
    """A file, the files of a glob, or standard input. Without options, a table with a header."""
    found = existing(source) or [paths.save_standard_input(work)]
    reader = _open(work, found, options)
    if len(found) > 1:
        reader.notes.insert(0, f"Read {len(found):,} files, from {found[0]} to {found[-1]}.")
    return reader


def _open(work: Workspace, found: list[paths.File], options: ReadOptions | None) -> Reader:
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
        return BasketReader(work, texts, options.separator)
    return TextTable(work, [Delimited(work, text, options) for text in texts])

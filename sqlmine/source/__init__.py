"""Turns what the user named as the source into rows, and says which column is what."""

import os
from dataclasses import dataclass, field
from typing import Any

from sqlmine import files
from sqlmine.errors import Error
from sqlmine.options import Options
from sqlmine.quoting import Name
from sqlmine.sheet import Sheet
from sqlmine.source import tables
from sqlmine.source.reading import Reading, choose
from sqlmine.summary import TABLES, table_name
from sqlmine.workspace import Workspace


@dataclass(frozen=True)
class Source:
    relation: str
    """What follows FROM."""
    is_stable: bool
    """Whether reading it again is cheap, and gives the same rows."""
    reading: Reading
    notes: list[str] = field(default_factory=list)


def is_file(source: object) -> bool:
    if isinstance(source, str):
        return not tables.is_select(source) and files.looks_like_path(source)
    return isinstance(source, os.PathLike)


def describe(source: object) -> str:
    """What is stored of a source. A SELECT's text could hold a password."""
    if tables.is_select(source):
        return "a SELECT"
    if isinstance(source, str) and source == "-":
        return "standard input"
    return str(source) if isinstance(source, str | os.PathLike) else f"a {type(source).__name__}"


def resolve(work: Workspace, source: Any, options: Options) -> Source:
    if not is_file(source):
        refuse_file_options(source, options)
    for table in (source, options.taxonomy, options.known):
        refuse_own_results(table, options, work.engine.dialect)
    sheet = open_sheet(work, source, options)
    reading = choose(sheet, options)
    loaded = sheet.load(reading.needs(options.where))
    return Source(loaded.relation, loaded.is_stable, reading, sheet.notes)


def open_sheet(work: Workspace, source: Any, options: Options | None = None) -> Sheet:
    """A table, SELECT, file or frame. Without options, a file is a table with a header."""
    engine = work.engine
    if is_file(source):
        if not engine.reads_files:
            raise Error(f"Only DuckDB reads files. Load {str(source)!r} into a table, or omit db.")
        return files.open_sheet(work, source, options)
    if tables.is_select(source):
        return tables.Stored(engine, tables.subquery(source))
    if isinstance(source, str):
        return tables.open_table(engine, Name.parse(source, engine.dialect))
    return tables.Stored(engine, engine.frame_view(source), is_frame=True)


def refuse_file_options(source: object, options: Options) -> None:
    if options.layout == "basket" or options.separator:
        raise Error(
            f"layout=basket and separator are for text files, and {describe(source)} is no file."
        )


def refuse_own_results(source: object, options: Options, dialect: str) -> None:
    into = Name.parse(options.into, dialect)
    refuse_to_replace(source, [table_name(into, kind) for kind in (*TABLES, "run")], dialect)


def refuse_to_replace(source: object, results: list[Name], dialect: str) -> None:
    if not isinstance(source, str) or is_file(source) or tables.is_select(source):
        return
    name = Name.parse(source, dialect)
    for own in results:
        is_elsewhere = name.schema and own.schema and name.schema.lower() != own.schema.lower()
        if not is_elsewhere and name.table.lower() == own.table.lower():
            raise Error(
                f"The run would replace its own source, {str(name)!r}. Choose another name."
            )

"""Opens what the user named as the source, and says which of its columns plays which role."""

import os
from dataclasses import dataclass, field
from typing import Any

from sqlmine.db import Name, Workspace
from sqlmine.errors import Error
from sqlmine.options import ReadOptions
from sqlmine.read import files, tables
from sqlmine.read.reader import Reader
from sqlmine.read.roles import Roles, choose_roles


@dataclass(frozen=True)
class Source:
    relation: str
    """What follows FROM."""
    is_stable: bool
    """Whether reading it again is cheap, and gives the same rows."""
    roles: Roles
    notes: list[str] = field(default_factory=list)


def read_source(work: Workspace, source: Any, options: ReadOptions) -> Source:
    reader = open_reader(work, source, options)
    return load(reader, choose_roles(reader, options), options.where)


def open_reader(work: Workspace, source: Any, options: ReadOptions | None = None) -> Reader:
    """A table, SELECT, file or frame. Without options, a file is a table with a header."""
    engine = work.engine
    if is_file(source):
        if not engine.reads_files:
            raise Error(f"Only DuckDB reads files. Load {str(source)!r} into a table, or omit db.")
        return files.open_reader(work, source, options)
    if options:
        refuse_file_options(source, options)
    if tables.is_select(source):
        return tables.TableReader(engine, tables.subquery(source))
    if isinstance(source, str):
        return tables.open_table(engine, Name.parse(source, engine.dialect))
    return tables.TableReader(engine, engine.frame_view(source), is_frame=True)


def load(reader: Reader, roles: Roles, where: str | None) -> Source:
    loaded = reader.load(roles.needed_columns(where))
    return Source(loaded.relation, loaded.is_stable, roles, reader.notes)


def is_file(source: object) -> bool:
    if isinstance(source, str):
        return not tables.is_select(source) and files.looks_like_path(source)
    return isinstance(source, os.PathLike)


def lies_outside_database(source: Any) -> bool:
    """A file or a frame does. A missing file fails here, before a database is made for it."""
    if is_file(source):
        files.existing(source)
    return is_file(source) or not isinstance(source, str)


def describe(source: object) -> str:
    """What is stored of a source. A SELECT's text could hold a password."""
    if tables.is_select(source):
        return "a SELECT"
    if isinstance(source, str) and source == "-":
        return "standard input"
    return str(source) if isinstance(source, str | os.PathLike) else f"a {type(source).__name__}"


def refuse_file_options(source: object, options: ReadOptions) -> None:
    if options.layout == "basket" or options.separator:
        raise Error(
            f"layout=basket and separator are for text files, and {describe(source)} is no file."
        )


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

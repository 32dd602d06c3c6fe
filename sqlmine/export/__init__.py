"""Saves a result table as a file."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from sqlmine.db import Database, Engine, Name
from sqlmine.errors import Error, require
from sqlmine.export import xlsx
from sqlmine.export.target import Output

__all__ = ["FORMATS", "Output", "format_of", "output_for", "write"]

FORMATS = {
    ".csv": "csv",
    ".json": "json",
    ".jsonl": "json",
    ".parquet": "parquet",
    ".pmml": "pmml",
    ".xlsx": "xlsx",
}


def format_of(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        raise Error(f"Cannot tell the format of {str(path)!r}. End it in {', '.join(FORMATS)}.")
    return FORMATS[path.suffix.lower()]


def output_for(path: Path | None) -> AbstractContextManager[Output | None]:
    """Fails now, before a long run, if the file cannot be written."""
    if path and format_of(path) == "xlsx":
        require("xlsx", "xlsxwriter")
    return Output(path) if path else nullcontext()


def write(
    engine: Engine, select: str, text_columns: list[str], output: Output, inputs: Iterable[str]
) -> None:
    """Save the SELECT's rows. `text_columns` hold the user's own values."""
    path = output.path
    kind, users = format_of(path), {name.lower() for name in text_columns}
    if kind == "pmml":
        raise Error("PMML holds only a run's rules or itemsets. Save this table as .csv or .xlsx.")
    with output.staging(engine, inputs) as staged:
        if kind == "xlsx":
            xlsx.write(engine, select, users, staged)
        elif engine.reads_files:
            _copy(engine, select, users, path, staged)
        else:
            with Database(None).engine() as local:
                local.connection.register("fetched", engine.arrow(select))
                _copy(local, "FROM fetched", users, path, staged)


def _copy(engine: Engine, select: str, users: set[str], path: Path, staged: Path) -> None:
    columns, fractions = {}, []
    for row in engine.run("column_types", select):
        name, kind = row["column_name"], row["column_type"]
        if name.lower() in users:
            columns[engine.quoted(Name(name))] = kind
        elif kind in ("DOUBLE", "FLOAT"):
            fractions.append(engine.quoted(Name(name)))
    copy = engine.select(
        "export/copy",
        rows=select,
        fractions=fractions,
        columns=columns,
        path=engine.quoted(str(staged)),
        format=format_of(path),
        is_array=path.suffix.lower() == ".json",
    )
    engine.fetch(copy)

"""Saves a result table as a file."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from sqlmine.engines import Database, Engine
from sqlmine.errors import Error
from sqlmine.export import xlsx
from sqlmine.export.extras import require
from sqlmine.export.target import Output
from sqlmine.quoting import Name

FORMATS = {
    ".csv": "csv",
    ".json": "json",
    ".jsonl": "json",
    ".parquet": "parquet",
    ".pmml": "pmml",
    ".xlsx": "xlsx",
}
USERS_COLUMNS = (
    "item",
    "code",
    "items",
    "item_a",
    "item_b",
    "antecedent",
    "consequent",
    "succedent",
    "condition",
    "transaction_id",
)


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
    engine: Engine, select: str, by: list[str], output: Output, inputs: Iterable[str]
) -> None:
    """Save the SELECT's rows. `by` names any more columns that hold the user's own values."""
    path = output.path
    kind, users = format_of(path), {name.lower() for name in (*USERS_COLUMNS, *by)}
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
            columns[engine.sealed(Name(name))] = kind
        elif kind in ("DOUBLE", "FLOAT"):
            fractions.append(engine.sealed(Name(name)))
    copy = engine.select(
        "export/copy",
        rows=select,
        fractions=fractions,
        columns=columns,
        path=engine.sealed(str(staged)),
        format=format_of(path),
        is_array=path.suffix.lower() == ".json",
    )
    engine.fetch(copy)

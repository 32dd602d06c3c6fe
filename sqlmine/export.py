"""Saves a result table as a file."""

import os
import tempfile
from pathlib import Path

from sqlmine.engines import Database, Engine
from sqlmine.errors import Error
from sqlmine.measures import every_measure
from sqlmine.quoting import Name

FORMATS = {".csv": "csv", ".json": "json", ".jsonl": "json", ".parquet": "parquet"}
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
)


def checked_target(path: Path) -> Path:
    """The full path, if it can be written. Worth asking before a long run."""
    target = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111 (Path's own may raise)
    if path.suffix.lower() not in FORMATS:
        raise Error(f"Cannot tell the format of {str(path)!r}. End it in {', '.join(FORMATS)}.")
    if target.is_dir():
        raise Error(f"{str(path)!r} is a folder.")
    if not target.parent.is_dir():
        raise Error(f"There is no folder {str(path.parent)!r}.")
    return target


def write(engine: Engine, select: str, by: list[str], path: Path) -> None:
    if engine.reads_files:
        _copy(engine, select, by, path)
    else:
        with Database(None).engine() as local:
            local.connection.register("fetched", engine.arrow(select))
            _copy(local, "FROM fetched", by, path)


def _copy(engine: Engine, select: str, by: list[str], path: Path) -> None:
    target, ending = checked_target(path), path.suffix.lower()
    types = {row["column_name"]: row["column_type"] for row in engine.run("column_types", select)}
    users = {name.lower() for name in (*USERS_COLUMNS, *by)}
    columns = {engine.sealed(Name(name)): types[name] for name in types if name.lower() in users}
    try:
        # A folder of our own, because DuckDB would stage the file over a neighbour, tmp_<name>.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".sqlmine") as folder:
            staged = Path(folder, "rows")
            copy = engine.select(
                "result/export",
                rows=select,
                fractions=[name for name in types if name.lower() in every_measure()],
                columns=columns,
                path=engine.sealed(str(staged)),
                format=FORMATS[ending],
                is_array=ending == ".json",
            )
            engine.fetch(copy)
            staged.replace(target)
    except OSError as error:
        raise Error(f"Cannot write {str(path)!r}: {error.strerror}.") from error

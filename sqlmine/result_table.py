"""One table of a stored run, seen from Python."""

import importlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlmine import export
from sqlmine.engines import Engine, Row
from sqlmine.errors import Error
from sqlmine.handle import Handle

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow


@dataclass(frozen=True)
class ResultTable:
    """One result table. Its rows stay in the database until you ask, and then come best first."""

    name: str
    count: int
    _kind: str = field(repr=False)
    _handle: Handle = field(repr=False, compare=False)

    def __len__(self) -> int:
        return self.count

    def to_dicts(self, limit: int | None = None) -> list[Row]:
        with self._reading(limit) as (engine, select):
            columns, rows = engine.answer(select)
        names = self._handle.spelled(columns)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def to_arrow(self, limit: int | None = None) -> "pyarrow.Table":
        _require("arrow", "pyarrow")
        with self._reading(limit) as (engine, select):
            table = engine.arrow(select)
        return table.rename_columns(self._handle.spelled(table.column_names))

    def to_pandas(self, limit: int | None = None) -> "pandas.DataFrame":
        _require("pandas", "pandas")
        return self.to_arrow(limit).to_pandas()

    def to_polars(self, limit: int | None = None) -> "polars.DataFrame":
        frame: polars.DataFrame = _require("polars", "polars").from_arrow(self.to_arrow(limit))
        return frame

    def write(self, path: str | os.PathLike[str]) -> None:
        """Save the rows as CSV, JSON or Parquet, as the file's ending says."""
        with self._reading(None) as (engine, select):
            export.write(engine, select, self._handle.run.segment_columns, Path(path))

    @contextmanager
    def _reading(self, limit: int | None) -> Iterator[tuple[Engine, str]]:
        if limit is not None and not (isinstance(limit, int) and limit >= 0):
            raise Error(f"limit must be a whole number of rows, not {limit!r}.")
        with self._handle.connected() as engine:
            best = engine.select(
                "result/best",
                table=self._handle.table(engine, self._kind),
                kind=self._kind,
                by=self._handle.by(engine),
                ranking=self._handle.run.ranking,
                limit=limit,
            )
            yield engine, engine.readable(best)


def _require(extra: str, module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise Error(f"This needs {module}. Install sqlmine with its [{extra}] extra.") from error

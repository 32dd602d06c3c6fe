"""One table of a stored run, seen from Python."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from sqlmine import export
from sqlmine.engines import Engine, Row
from sqlmine.errors import Error
from sqlmine.export import mlxtend, pmml
from sqlmine.export.extras import require
from sqlmine.export.target import staging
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
            return self._handle.rows(engine, select)

    def to_arrow(self, limit: int | None = None) -> "pyarrow.Table":
        require("arrow", "pyarrow")
        with self._reading(limit) as (engine, select):
            table = engine.arrow(select)
        return table.rename_columns(self._handle.spelled(table.column_names))

    def to_pandas(self, limit: int | None = None) -> "pandas.DataFrame":
        require("pandas", "pandas")
        return self.to_arrow(limit).to_pandas()

    def to_polars(self, limit: int | None = None) -> "polars.DataFrame":
        frame: polars.DataFrame = require("polars", "polars").from_arrow(self.to_arrow(limit))
        return frame

    def to_mlxtend(self, limit: int | None = None) -> "pandas.DataFrame":
        """Rules as mlxtend's `association_rules` gives them, or itemsets as its `apriori` does."""
        if self._kind not in mlxtend.FRAMES:
            raise Error(
                f"mlxtend has frames of rules and itemsets, not {self._kind}. Use to_pandas."
            )
        require("pandas", "pandas")
        return mlxtend.FRAMES[self._kind](self.to_dicts(limit), self._handle.run.segment_columns)

    def write(self, path: str | os.PathLike[str]) -> None:
        """Save the rows as CSV, JSON, Parquet, Excel or PMML, as the file's ending says."""
        run, file = self._handle.run, Path(path)
        if export.format_of(file) == "pmml" and self._kind in pmml.KINDS:
            segments = replace(self, _kind="segments").to_dicts() if run.segment_columns else []
            with self._reading(None) as (engine, select), staging(engine, file) as staged:
                pmml.write(run, self._kind, self._handle.rows(engine, select), segments, staged)
        else:
            with self._reading(None) as (engine, select):
                export.write(engine, select, run.segment_columns, file)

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

"""One table of a stored run, seen from Python."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from sqlmine import export
from sqlmine.db import Engine, Name, Row
from sqlmine.errors import Error, require
from sqlmine.export import mlxtend, pmml
from sqlmine.options.declare import checked
from sqlmine.options.kinds import SIZE
from sqlmine.store.run import StoredRun
from sqlmine.store.summary import Summary
from sqlmine.store.tables import TABLES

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
    _stored: StoredRun = field(repr=False, compare=False)
    _input_files: list[str] = field(repr=False, compare=False)

    def __len__(self) -> int:
        return self.count

    def to_dicts(self, limit: int | None = None) -> list[Row]:
        with self._reading(limit) as (engine, select):
            return self._stored.rows(engine, select)

    def to_arrow(self, limit: int | None = None) -> "pyarrow.Table":
        require("arrow", "pyarrow")
        with self._reading(limit) as (engine, select):
            table = engine.arrow(select)
        return table.rename_columns(self._stored.summary.spelled(table.column_names))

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
        return mlxtend.FRAMES[self._kind](
            self.to_dicts(limit), self._stored.summary.segment_columns
        )

    def write(self, path: str | os.PathLike[str]) -> None:
        """Save the rows as CSV, JSON, Parquet, Excel or PMML, as the file's ending says."""
        with export.Output(Path(path)) as output, self._stored.connected() as engine:
            tables = {kind: self._stored.table(engine, kind) for kind in (self._kind, "segments")}
            save(engine, self._stored.summary, tables, self._kind, output, self._input_files)

    @contextmanager
    def _reading(self, limit: int | None) -> Iterator[tuple[Engine, str]]:
        limit = None if limit is None else checked("limit", SIZE, limit)
        with self._stored.connected() as engine:
            table = self._stored.table(engine, self._kind)
            yield engine, _best_first(engine, self._stored.summary, table, self._kind, limit)


def save(
    engine: Engine,
    run: Summary,
    tables: Mapping[str, str],
    kind: str,
    output: export.Output,
    input_files: list[str],
) -> None:
    """Write one of the run's `tables`, which need not have been committed yet."""
    select = _best_first(engine, run, tables[kind], kind)
    if export.format_of(output.path) != "pmml" or kind not in pmml.KINDS:
        text_columns = [*TABLES[kind].item_columns, *run.segment_columns]
        export.write(engine, select, text_columns, output, input_files)
        return
    segments = [{"transactions": run.transactions, "min_count": run.min_count}]
    if run.segment_columns:
        largest_first = _best_first(engine, run, tables["segments"], "segments")
        mined = (
            row for row in run.named_rows(engine.answer(largest_first)) if row["status"] == "mined"
        )
        segments = list(mined) or segments
    rows, min_confidence = run.named_rows(engine.answer(select)), run.options["min_confidence"] or 0
    with output.staging(engine, input_files) as staged:
        pmml.write(kind, rows, segments, run.segment_columns, min_confidence, staged)


def _best_first(
    engine: Engine, run: Summary, table: str, kind: str, limit: int | None = None
) -> str:
    by = [engine.quoted(Name(name)) for name in run.segment_columns]
    values = {"table": table, "kind": kind, "by": by, "ranking": run.ranking, "limit": limit}
    return engine.readable(engine.select("store/best_first", **values))

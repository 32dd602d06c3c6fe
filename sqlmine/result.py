"""A stored run, seen from Python."""

import importlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sqlmine import export
from sqlmine.engines import Database, Engine, Row
from sqlmine.errors import DatabaseError, Error, list_names
from sqlmine.notes import notes_on
from sqlmine.quoting import Name
from sqlmine.summary import FORMAT_VERSION, TABLES, Summary, kinds_of, table_name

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
    _into: Name = field(repr=False)
    _run: Summary = field(repr=False, compare=False)
    _database: Database = field(repr=False, compare=False)

    def __len__(self) -> int:
        return self.count

    def to_dicts(self, limit: int | None = None) -> list[Row]:
        with self._reading(limit) as (engine, select):
            columns, rows = engine.answer(select)
        names = self._spelled(columns)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def to_arrow(self, limit: int | None = None) -> "pyarrow.Table":
        _require("arrow", "pyarrow")
        with self._reading(limit) as (engine, select):
            table = engine.arrow(select)
        return table.rename_columns(self._spelled(table.column_names))

    def to_pandas(self, limit: int | None = None) -> "pandas.DataFrame":
        _require("pandas", "pandas")
        return self.to_arrow(limit).to_pandas()

    def to_polars(self, limit: int | None = None) -> "polars.DataFrame":
        frame: polars.DataFrame = _require("polars", "polars").from_arrow(self.to_arrow(limit))
        return frame

    def write(self, path: str | os.PathLike[str]) -> None:
        """Save the rows as CSV, JSON or Parquet, as the file's ending says."""
        with self._reading(None) as (engine, select):
            export.write(engine, select, self._run.segment_columns, Path(path))

    def _spelled(self, columns: list[str]) -> list[str]:
        """An engine may fold names. Ours are in lower case, and segments' are the user's."""
        own = {name.lower(): name for name in self._run.segment_columns}
        return [own.get(column.lower(), column.lower()) for column in columns]

    @contextmanager
    def _reading(self, limit: int | None) -> Iterator[tuple[Engine, str]]:
        if limit is not None and not (isinstance(limit, int) and limit >= 0):
            raise Error(f"limit must be a whole number of rows, not {limit!r}.")
        with self._database.engine() as engine:
            if read_summary(engine, self._into).run_id != self._run.run_id:
                raise Error(f"A later run has replaced {self.name}. Read it with sqlmine.open.")
            table = engine.sealed(table_name(self._into, self._kind))
            by = [engine.sealed(Name(name)) for name in self._run.segment_columns]
            best = engine.select(
                "result/best",
                table=table,
                kind=self._kind,
                by=by,
                ranking=self._run.ranking,
                limit=limit,
            )
            yield engine, engine.readable(best)


@dataclass(frozen=True)
class StoredRun(Summary):
    """The columns of `_run` as attributes."""

    tables: dict[str, str]
    """The tables' names, by kind."""
    db: Any = field(repr=False, compare=False)
    """What was given as `db`, or the connection to the in-memory database that stood in."""

    @classmethod
    def read(cls, database: Database, engine: Engine, into: Name, summary: Summary) -> Self:
        kinds = kinds_of(summary.options)
        names = {kind: table_name(into, kind).written(engine.dialect) for kind in (*kinds, "run")}
        tables: dict[str, Any] = {
            kind: ResultTable(
                names[kind], getattr(summary, TABLES[kind]), kind, into, summary, database
            )
            for kind in kinds
        }
        return cls(**vars(summary), **tables, tables=names, db=database.handle)


@dataclass(frozen=True)
class Result(StoredRun):
    items: ResultTable
    itemsets: ResultTable
    pairs: ResultTable
    rules: ResultTable
    negative_rules: ResultTable | None = None
    segments: ResultTable | None = None

    @property
    def notes(self) -> list[str]:
        """What a reader of the tables should know."""
        return notes_on(self)

    def __repr__(self) -> str:
        return (
            f"<sqlmine.Result: {self.rule_count:,} rules in {self.rules.name}, from "
            f"{self.itemset_count:,} itemsets in {self.transactions:,} transactions>"
        )


@dataclass(frozen=True)
class GuhaResult(StoredRun):
    hypotheses: ResultTable

    def __repr__(self) -> str:
        return (
            f"<sqlmine.GuhaResult: {self.hypothesis_count:,} hypotheses in {self.hypotheses.name}>"
        )


def read_summary(engine: Engine, into: Name) -> Summary:
    name = table_name(into, "run")
    try:
        rows = engine.fetch(engine.select("select_all", table=engine.sealed(name)))
    except DatabaseError as error:
        tables = [found.name for found in engine.relations(beside=into)]
        if name.table in tables:
            raise
        runs = list_names(table.removesuffix("_run") for table in tables if table.endswith("_run"))
        raise Error(f"There is no complete run {str(into)!r}. Runs: {runs}.") from error
    if not rows:
        raise Error(f"There is no complete run {str(into)!r}: {str(name)!r} is empty.")
    if len(rows) != 1 or "format_version" not in rows[0]:
        raise Error(f"{str(name)!r} is not the summary of a sqlmine run.")
    if (version := rows[0]["format_version"]) > FORMAT_VERSION:
        raise Error(
            f"The run {str(into)!r} has format version {version}, and this sqlmine reads up to "
            f"{FORMAT_VERSION}. Upgrade sqlmine."
        )
    return Summary.from_row(rows[0])


def _require(extra: str, module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise Error(f"This needs {module}. Install sqlmine with its [{extra}] extra.") from error

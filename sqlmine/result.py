"""A stored run, seen from Python."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from sqlmine.engines import Database, Engine
from sqlmine.handle import Handle
from sqlmine.notes import notes_on
from sqlmine.quoting import Name
from sqlmine.result_table import ResultTable
from sqlmine.summary import TABLES, Summary, kinds_of, table_name


@dataclass(frozen=True)
class StoredRun(Summary):
    """The columns of `_run` as attributes."""

    tables: dict[str, str]
    """The tables' names, by kind."""
    db: Any = field(repr=False, compare=False)
    """What was given as `db`, or the connection to the in-memory database that stood in."""
    handle: Handle = field(repr=False, compare=False)

    @classmethod
    def read(cls, database: Database, engine: Engine, into: Name, summary: Summary) -> Self:
        kinds, handle = kinds_of(summary.options), Handle(database, into, summary)
        names = {kind: table_name(into, kind).written(engine.dialect) for kind in (*kinds, "run")}
        tables: dict[str, Any] = {
            kind: ResultTable(names[kind], getattr(summary, TABLES[kind]), kind, handle)
            for kind in kinds
        }
        return cls(**vars(summary), **tables, tables=names, db=database.handle, handle=handle)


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

    def report(self, path: str | os.PathLike[str]) -> None:
        """Write one HTML file that shows the run, and works offline."""
        from sqlmine import report  # Its libraries are an extra, and slow to import.

        report.write(self, Path(path))

    def _repr_html_(self) -> str:
        from sqlmine.report import notebook

        return notebook.summary(self)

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

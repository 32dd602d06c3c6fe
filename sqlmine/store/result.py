"""A stored run's summary and tables, seen from Python."""

from dataclasses import dataclass, field
from typing import Any, Self

from sqlmine.db import Engine
from sqlmine.store.notes import notes_on
from sqlmine.store.result_table import ResultTable
from sqlmine.store.run import StoredRun
from sqlmine.store.summary import Summary
from sqlmine.store.tables import TABLES, kinds_of, table_name


@dataclass(frozen=True)
class BaseResult(Summary):
    """The columns of `_run` as attributes."""

    tables: dict[str, str]
    """The tables' names, by kind."""
    db: Any = field(repr=False, compare=False)
    """What was given as `db`, or the connection to the in-memory database that stood in."""
    stored: StoredRun = field(repr=False, compare=False)
    stale_notes: list[str] = field(repr=False, compare=False)

    @classmethod
    def read(cls, stored: StoredRun, engine: Engine) -> Self:
        summary = stored.summary
        kinds = kinds_of(summary.options, summary.format_version)
        names = {
            kind: table_name(stored.into, kind).written(engine.dialect) for kind in (*kinds, "run")
        }
        tables: dict[str, Any] = {
            kind: ResultTable(
                names[kind],
                getattr(summary, TABLES[kind].count_column),
                kind,
                stored,
                summary.input_files,
            )
            for kind in kinds
        }
        stale = [
            f"{name.written(engine.dialect)} is stale: it comes from an earlier run."
            for name in stored.stale_tables(engine)
        ]
        return cls(
            **vars(summary),
            **tables,
            tables=names,
            db=stored.database.given,
            stored=stored,
            stale_notes=stale,
        )


@dataclass(frozen=True)
class RulesResult(BaseResult):
    items: ResultTable
    itemsets: ResultTable
    pairs: ResultTable
    rules: ResultTable
    negative_rules: ResultTable | None = None
    segments: ResultTable | None = None
    names: ResultTable | None = None
    tentative_rules: ResultTable | None = None
    bundles: ResultTable | None = None
    contrasts: ResultTable | None = None

    @property
    def notes(self) -> list[str]:
        """What a reader of the tables should know."""
        return [*self.stale_notes, *notes_on(self)]


@dataclass(frozen=True)
class GuhaResult(BaseResult):
    hypotheses: ResultTable

    def __repr__(self) -> str:
        return (
            f"<sqlmine.GuhaResult: {self.hypothesis_count:,} hypotheses in {self.hypotheses.name}>"
        )

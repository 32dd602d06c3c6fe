"""A stored run, seen from Python."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, overload

from sqlmine.engines import Database, Engine, Row
from sqlmine.errors import Error
from sqlmine.handle import Handle, stale_tables
from sqlmine.notes import notes_on
from sqlmine.options.declared import checked
from sqlmine.options.kinds import SIZE
from sqlmine.quoting import Name
from sqlmine.result_table import ResultTable
from sqlmine.summary import TABLES, Summary, kinds_of, table_name
from sqlmine.use import find, recommend
from sqlmine.use.evaluate import Evaluation, evaluate
from sqlmine.use.explain import Explanation, explain
from sqlmine.use.recommend import Recommendations, Scoring


@dataclass(frozen=True)
class StoredRun(Summary):
    """The columns of `_run` as attributes."""

    tables: dict[str, str]
    """The tables' names, by kind."""
    db: Any = field(repr=False, compare=False)
    """What was given as `db`, or the connection to the in-memory database that stood in."""
    handle: Handle = field(repr=False, compare=False)
    stale_notes: list[str] = field(repr=False, compare=False)

    @classmethod
    def read(cls, database: Database, engine: Engine, into: Name, summary: Summary) -> Self:
        kinds, handle = kinds_of(summary.options), Handle(database, into, summary)
        names = {kind: table_name(into, kind).written(engine.dialect) for kind in (*kinds, "run")}
        tables: dict[str, Any] = {
            kind: ResultTable(
                names[kind], getattr(summary, TABLES[kind]), kind, handle, summary.input_files
            )
            for kind in kinds
        }
        stale = [
            f"{name} is stale, as it comes from an earlier run. Renew it with {call}."
            for name, call in stale_tables(engine, into, summary).items()
        ]
        own = {"tables": names, "db": database.handle, "handle": handle, "stale_notes": stale}
        return cls(**vars(summary), **tables, **own)


@dataclass(frozen=True)
class Result(StoredRun):
    items: ResultTable
    itemsets: ResultTable
    pairs: ResultTable
    rules: ResultTable
    negative_rules: ResultTable | None = None
    segments: ResultTable | None = None
    names: ResultTable | None = None

    @property
    def notes(self) -> list[str]:
        """What a reader of the tables should know."""
        return [*self.stale_notes, *notes_on(self)]

    def find(self, **filters: Any) -> list[Row]:
        """The rules that pass the filters, best first. `sqlmine.use.find.Filters` lists them."""
        return find.find(self.handle, find.Filters.from_keywords(filters))

    def save_found(self, path: str | os.PathLike[str], **filters: Any) -> None:
        """Save what `find` would give, as `rules.write` saves them all."""
        find.save(self.handle, find.Filters.from_keywords(filters), Path(path))

    @overload
    def recommend(
        self, source: list[Any] | tuple[Any, ...] | set[Any], **keywords: Any
    ) -> list[Row]: ...
    @overload
    def recommend(self, source: str | os.PathLike[str], **keywords: Any) -> Recommendations: ...
    @overload
    def recommend(self, source: Any, **keywords: Any) -> Any: ...
    def recommend(
        self,
        source: Any,
        *,
        top: int | None = 5,
        rank_by: str = "confidence",
        fallback: str | None = None,
        segment: Mapping[str, Any] | None = None,
        **keywords: Any,
    ) -> Any:
        """The best items that each basket lacks, stored in `<into>_recommendations`.

        Given one basket, as a list of items, it stores nothing and returns the rows.
        """
        scoring = Scoring(top, rank_by, fallback)
        if not isinstance(source, list | tuple | set | frozenset):
            if segment:
                raise Error("segment is for one basket. A table's baskets have their own columns.")
            return recommend.for_table(self.handle, source, scoring, keywords)
        for name in (name for name, value in keywords.items() if value is not None):
            raise Error(f"{name} is for a table of baskets, not for one basket.")
        return recommend.for_one_basket(self.handle, source, scoring, segment)

    def recommend_sql(
        self,
        source: str,
        *,
        top: int | None = 5,
        rank_by: str = "confidence",
        fallback: str | None = None,
        view: str | None = None,
        **keywords: Any,
    ) -> str:
        """The SELECT behind `recommend`. With `view`, it is also created under that name."""
        return recommend.as_select(
            self.handle, source, Scoring(top, rank_by, fallback), view, keywords
        )

    def evaluate(
        self, source: Any, *, top: int = 5, rank_by: str = "confidence", **keywords: Any
    ) -> Evaluation:
        """Score the rules on other transactions, in `<into>_evaluation`."""
        return evaluate(self.handle, source, top, rank_by, keywords)

    def explain(
        self,
        antecedent: object,
        consequent: object,
        source: Any = None,
        *,
        segment: Mapping[str, Any] | None = None,
        examples: int = 5,
        **keywords: Any,
    ) -> Explanation:
        """One rule, with its evidence in `source`: by default the run's own, if it has a name."""
        most = checked("examples", SIZE, examples)
        return explain(self.handle, (antecedent, consequent), source, segment, most, keywords)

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

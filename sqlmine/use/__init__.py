"""Puts a stored run's rules to work: look-ups, explanations, recommendations and evaluation."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Unpack, overload

from sqlmine.db import Row
from sqlmine.options.groups import Filters
from sqlmine.options.keywords import FindKeywords, ScoringKeywords, SourceKeywords
from sqlmine.store.result import RulesResult
from sqlmine.use import find, recommend
from sqlmine.use.evaluate import Evaluation, evaluate
from sqlmine.use.explain import Explanation, explain
from sqlmine.use.recommend import Recommendations

Segment = Mapping[str, Any] | None


class Result(RulesResult):
    """A stored run. Each column of `_run` is an attribute, and so is each result table."""

    @Filters.documents()
    def find(self, **filters: Unpack[FindKeywords]) -> list[Row]:
        """The rules that pass the filters, best first."""
        return find.find(self.stored, Filters.from_keywords(filters))

    @Filters.documents()
    def save_found(self, path: str | os.PathLike[str], **filters: Unpack[FindKeywords]) -> None:
        """Save what `find` would give, as `rules.write` saves them all."""
        find.save(self.stored, Filters.from_keywords(filters), Path(path))

    @overload
    def recommend(
        self,
        source: list[Any] | tuple[Any, ...] | set[Any],
        *,
        segment: Segment = None,
        **options: Unpack[ScoringKeywords],
    ) -> list[Row]: ...
    @overload
    def recommend(self, source: Any, **options: Unpack[ScoringKeywords]) -> Recommendations: ...
    def recommend(self, source: Any, *, segment: Segment = None, **options: Any) -> Any:
        """The best items that each basket lacks, stored in `<into>_recommendations`.

        Given one basket as a list of items, and in a run with segments its `segment`, it stores
        nothing and returns the rows.
        """
        if isinstance(source, list | tuple | set | frozenset):
            return recommend.for_one_basket(self.stored, source, segment, options)
        return recommend.for_table(self.stored, source, segment, options)

    def recommend_sql(
        self, source: str, *, view: str | None = None, **options: Unpack[ScoringKeywords]
    ) -> str:
        """The SELECT behind `recommend`. With `view`, it is also created under that name."""
        return recommend.as_select(self.stored, source, view, options)

    def evaluate(
        self,
        source: Any,
        *,
        top: int = 5,
        rank_by: str | None = None,
        **options: Unpack[SourceKeywords],
    ) -> Evaluation:
        """Score the rules on other transactions, in `<into>_evaluation`.

        A hidden item must be among a basket's `top` items, each scored by the measure `rank_by`.
        """
        return evaluate(self.stored, source, top, rank_by, options)

    def explain(
        self,
        antecedent: object,
        consequent: object,
        source: Any = None,
        *,
        segment: Segment = None,
        examples: int = 5,
        **options: Unpack[SourceKeywords],
    ) -> Explanation:
        """One rule, with its evidence in `source`: by default the run's own, if it has a name.

        In a run with segments, `segment` says which. Up to `examples` transactions are named.
        """
        return explain(self.stored, (antecedent, consequent), source, segment, examples, options)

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

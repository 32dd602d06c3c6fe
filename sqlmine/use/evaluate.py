"""Scores stored rules on other transactions, such as next month's."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sqlmine.db import Row, Table, Workspace
from sqlmine.db.matching import Patterns, escaped, regex
from sqlmine.encode import Transactions
from sqlmine.encode.lines import Lines
from sqlmine.options import Options, Trait
from sqlmine.options.declare import checked
from sqlmine.options.kinds import COUNT
from sqlmine.search.cover import Cover, positions_of
from sqlmine.search.itemsets import sizes_of
from sqlmine.store.result_table import ResultTable
from sqlmine.store.run import StoredRun
from sqlmine.use.classification import ClassScore, classify, outcome_column
from sqlmine.use.cosine import UnavailableError, offers_by_cosine
from sqlmine.use.derived_table import derived_table
from sqlmine.use.new_lines import NewLines, absent_items, read_new_lines
from sqlmine.use.recommend import Scoring


@dataclass(frozen=True)
class Evaluation:
    rules: ResultTable
    transactions: int
    notes: tuple[str, ...]
    tested: int
    """The baskets of two items or more, each with one hidden. For an outcome, all of them."""
    hit_rate: float | None
    """The share of those whose hidden item the rules recommended."""
    filled_hit_rate: float | None
    """The same, where best sellers fill the places that the rules leave."""
    baseline_hit_rate: float | None
    """The same for best sellers alone."""
    accuracy: float | None = None
    """For an outcome: the share of all transactions in which it was predicted rightly."""
    baseline_accuracy: float | None = None
    """The same for always predicting the majority class."""
    precision: float | None = None
    recall: float | None = None
    """Of the consequent, or the mean over its values."""
    classes: tuple[ClassScore, ...] = ()
    cosine_hit_rate: float | None = None
    """The hit rate of an item-to-item cosine, where the run's source can be read."""
    item_coverage: float | None = None
    """The share of the new transactions' items that, alone in a basket, get a recommendation."""


def evaluate(
    stored: StoredRun,
    source: Any,
    top: int,
    rank_by: str | None,
    keywords: Mapping[str, Any],
    output: Path | None = None,
) -> Evaluation:
    scoring = Scoring(checked("top", COUNT, top), rank_by, "popular")
    with derived_table(stored, "evaluation", source, keywords, output) as target:
        work, values = target.work, scoring.values(stored, target.work.engine)
        baskets, transactions, values["run"] = read_new_lines(
            work, stored, source, keywords, is_for_counting=True
        )
        counts = _count_sides(work, baskets, transactions, values)
        n = transactions.totals.transactions
        scored = work.create(
            "use/evaluate/scored", counts=counts, totals=transactions.totals, **values
        )
        trial = Trial(work, stored, baskets, values)
        scores = trial.of_outcome() or trial.of_hidden_items()
        notes = (*absent_items(work, stored, baskets, values["run"]), *trial.notes)
        return Evaluation(target.write(scored), n, notes, **scores)


def _count_sides(
    work: Workspace, baskets: NewLines, transactions: Transactions, values: dict[str, Any]
) -> Table:
    # Each segment's items have ids of their own, so the count need not know of segments.
    columns = ("transaction_id", "name", *["weight"] * transactions.lines.is_weighted)
    coded = work.create("use/evaluate/lines", baskets=baskets, columns=columns, **values)
    lines, items = (
        Lines(coded.sql, coded.rows, columns),
        work.create("use/evaluate/items", **values),
    )
    sides = work.create("use/evaluate/sides", **values)
    sought = work.create("use/evaluate/sought", sides=sides)
    longest = max(sizes_of(work, sought), default=1)
    positions = positions_of(work, replace(transactions, lines=lines))
    counts = Cover(work, lines, positions, items, sought, longest).counts()
    return work.create("use/evaluate/counts", sides=sides, counts=counts)


class Trial:
    """Hides a part of each new transaction, and has the rules guess it from the rest."""

    def __init__(
        self, work: Workspace, stored: StoredRun, baskets: NewLines, values: dict[str, Any]
    ) -> None:
        self._work, self._stored, self._baskets = work, stored, baskets
        self._options, self.notes = stored.summary.options, list[str]()
        self._values: dict[str, Any] = values | {"is_for_evaluation": True}
        self._consequent = Patterns.of(work.engine, self._options["consequent"] or ())
        meant = values["run"].items_named(work.engine, list(self._consequent.exact)).values()
        allowed = [*(self._options["consequent"] or ()), *(escaped(t) for ts in meant for t in ts)]
        self._allowed = Patterns.of(work.engine, allowed) if allowed else None
        self._named = work.create(
            "use/evaluate/named", baskets=baskets, allowed=self._allowed, **values
        )

    def of_outcome(self) -> dict[str, Any] | None:
        """If the consequent is one item, or values of one column that exclude each other."""
        work, consequent = self._work, self._consequent
        column = outcome_column(self._options["consequent"] or ())
        is_one_item = len(consequent.exact) == 1 and not consequent.wild
        if not (column or is_one_item):
            return None
        # A row that shows any value of an attribute is offered no other.
        in_column = column and self._values["run"].attributes
        pattern = work.engine.quoted(regex(f"{column}=", "")) if in_column else None
        marked = work.create("use/evaluate/outcome_hidden", named=self._named, column=pattern)
        offered = self._offers(marked, top=1, fallback=None)
        rows = work.fetch(
            "use/evaluate/confusion", marked=marked, offered=offered, by=self._baskets.by
        )
        if f"{column}=*" in consequent.wild:
            rows = [
                row for row in rows if row["actual"] is not None
            ]  # An unknown outcome is no class.
        if not rows or any(row["with_two_values"] for row in rows):
            return None
        scores = classify(rows, is_one_item=is_one_item)
        rates = dict.fromkeys(("hit_rate", "filled_hit_rate"), scores["accuracy"])
        return scores | rates | {"baseline_hit_rate": scores["baseline_accuracy"]}

    def of_hidden_items(self) -> dict[str, Any]:
        work = self._work
        marked = work.create("use/evaluate/hidden", named=self._named, baskets=self._baskets)
        by_rules = self._score(marked, self._offers(marked))
        [items] = work.fetch("use/evaluate/item_coverage", named=self._named, **self._values)
        return {
            "tested": int(by_rules["tested"]),
            "hit_rate": _share(by_rules, "rules_hits"),
            "filled_hit_rate": _share(by_rules),
            "baseline_hit_rate": _share(self._score(marked, self._best_sellers(marked))),
            "cosine_hit_rate": self._cosine_hit_rate(marked),
            "item_coverage": _share(items, "covered", of="item_count"),
        }

    def _score(self, marked: Table, offered: Table) -> Row:
        return self._work.fetch("use/evaluate/hits", marked=marked, offered=offered)[0]

    def _cosine_hit_rate(self, marked: Table) -> float | None:
        try:
            tested, offered = offers_by_cosine(
                self._work, self._stored, marked, self._allowed, self._values
            )
        except UnavailableError as reason:
            self.notes.append(f"There is no cosine to compare with, as {reason}.")
            return None
        score = self._score(tested, offered)
        if tested is not marked:
            self.notes.append(
                f"The cosine was tried on a sample of {int(score['tested']):,} baskets."
            )
        return _share(score)

    def _best_sellers(self, marked: Table) -> Table:
        if not Options.given_in(self._options, Trait.STEERS):
            return self._offers(marked, uses_rules=False)
        # Such a run stores only its rules' items, so the best sellers are counted afresh.
        items = self._work.create(
            "use/evaluate/best_sellers", named=self._named, by=self._baskets.by
        )
        by = self._baskets.by
        own = {"items": items.sql, "names": None, "has_codes": False, "by": by}
        run = replace(self._values["run"], has_same_items=True, has_same_by=[True] * len(by), **own)
        return self._offers(marked, "shown", uses_rules=False, run=run, item_count=items.rows)

    def _offers(self, marked: Table, name: str = "name", **changes: Any) -> Table:
        work, by = self._work, self._baskets.by
        visible = work.create("use/evaluate/part", marked=marked, by=by, name=name)
        baskets = NewLines(visible.sql, visible.rows, ["transaction_id"], by)
        return work.create("use/recommend", baskets=baskets, **self._values | changes)


def _share(row: Row, part: str = "hits", of: str = "tested") -> float | None:
    return int(row[part]) / int(row[of]) if row[of] else None

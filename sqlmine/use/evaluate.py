"""Scores stored rules on other transactions, such as next month's."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlmine.cover import Cover
from sqlmine.encode import Encoded, Prepared
from sqlmine.encode.lines import Lines
from sqlmine.engines import Engine
from sqlmine.handle import Handle
from sqlmine.itemsets import sizes_of
from sqlmine.patterns import Patterns
from sqlmine.result_table import ResultTable
from sqlmine.use.baskets import COUNTING, Baskets, absent_items, read_baskets
from sqlmine.use.own_table import OwnTable
from sqlmine.use.recommend import Scoring
from sqlmine.workspace import Table, Workspace, workspace


@dataclass(frozen=True)
class Evaluation:
    rules: ResultTable
    transactions: int
    tested: int
    """The baskets of two items or more. Each had one hidden, to be guessed from the others."""
    hit_rate: float | None
    """The share of those whose hidden item the rules recommended."""
    filled_hit_rate: float | None
    """The same, where best sellers fill the places that the rules leave."""
    baseline_hit_rate: float | None
    """The same for best sellers alone."""
    notes: tuple[str, ...]


def evaluate(
    handle: Handle, source: Any, scoring: Scoring, keywords: Mapping[str, Any]
) -> Evaluation:
    with handle.connected() as engine, workspace(engine, handle.into) as work:
        values, target = scoring.values(handle, engine), OwnTable(handle, engine, "evaluation")
        baskets, prepared = read_baskets(work, handle, source, keywords, COUNTING)
        counts = _count_sides(work, baskets, prepared, values)
        tested, rates = _hit_rates(work, baskets, _guessable(handle, work.engine), values)
        transactions = prepared.totals.transactions
        totals = {"segments": prepared.segments, "transactions": transactions}
        table = target.write("use/evaluate/scored", counts=counts, **totals, **values)
        notes = tuple(absent_items(work, handle, baskets, values["run"]))
        return Evaluation(table, transactions, tested, rates[0], rates[1], rates[2], notes)


def _count_sides(
    work: Workspace, baskets: Baskets, prepared: Prepared, values: dict[str, Any]
) -> Table:
    coded = work.create("coded", "use/evaluate/lines", baskets=baskets, **values)
    # Each segment's items have ids of their own, so the count need not know of segments.
    lines = Lines(coded.sql, coded.rows, (*baskets.others, "name"))
    items = work.create("items", "use/evaluate/items", **values)
    encoded = Encoded(prepared, lines, items, None, prepared.totals.transactions, 1, None, salt=0)
    sides = work.create("sides", "use/evaluate/sides", **values)
    sought = work.create("sought", "use/evaluate/sought", sides=sides)
    longest = max(sizes_of(work, sought), default=1)
    counts = Cover(work, encoded, sought, longest).summarise("counts", "itemsets/counts")
    return work.create("side_counts", "use/evaluate/counts", sides=sides, counts=counts)


def _guessable(handle: Handle, engine: Engine) -> Patterns | None:
    """Only an allowed consequent is worth hiding. Codes do not show which they stand for."""
    allowed = handle.run.options["consequent"]
    return Patterns.of(engine, allowed) if allowed and not handle.run.name_count else None


def _hit_rates(
    work: Workspace, baskets: Baskets, guessable: Patterns | None, values: dict[str, Any]
) -> tuple[int, list[float | None]]:
    marked = work.create("marked", "use/evaluate/hidden", baskets=baskets, guessable=guessable)
    shown, hidden = (
        replace(
            baskets, sql=work.create("part", "use/evaluate/part", hidden=marked, is_hidden=flag).sql
        )
        for flag in (0, 1)
    )

    def guess(*, uses_rules: bool) -> dict[str, int]:
        way = values | {"uses_rules": uses_rules, "is_for_evaluation": True}
        offered = work.create("offered", "use/recommend", baskets=shown, **way)
        [row] = work.fetch("use/evaluate/hits", baskets=hidden, offered=offered, **values)
        return {column: int(count) for column, count in row.items()}

    by_rules, by_sales = guess(uses_rules=True), guess(uses_rules=False)
    tested, hits = by_rules["tested"], (by_rules["rules_hits"], by_rules["hits"], by_sales["hits"])
    return tested, [count / tested if tested else None for count in hits]

"""One rule in plain words, with the evidence for and against it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Any

from sqlmine.db import Engine, Row, Workspace, open_workspace
from sqlmine.db.matching import regex
from sqlmine.encode import Transactions
from sqlmine.errors import Error, MissingError, NoTransactionsError, list_names
from sqlmine.options.declare import checked
from sqlmine.options.kinds import SIZE
from sqlmine.store.run import StoredRun
from sqlmine.use.new_lines import AS_THE_RUN_DID, NewLines, read_new_lines
from sqlmine.use.run_tables import RunTables, as_text, segment_values

CONFIDENCE_LEVEL = 0.95

Count = Callable[[list[str]], int | None]
"""The transactions that hold all of these items, if that is known."""


@dataclass(frozen=True)
class Parent:
    """The rule without one item of its antecedent."""

    antecedent: list[str]
    confidence: float


@dataclass(frozen=True)
class Explanation:
    antecedent: list[str]
    consequent: list[str]
    both: int
    only_antecedent: int
    only_consequent: int
    neither: int
    parents: list[Parent]
    supporting: list[Any] | None
    contradicting: list[Any] | None
    """The ids of some transactions. None without the source."""
    notes: tuple[str, ...] = ()
    size_adjusted_lift: float | None = None
    customer_count: int | None = None
    largest_customer_share: float | None = None
    """Of the transactions that hold both sides. These three need the source."""

    @property
    def confidence(self) -> float:
        return self.both / (self.both + self.only_antecedent)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the confidence. It allows nothing for the search."""
        z, n = NormalDist().inv_cdf((1 + CONFIDENCE_LEVEL) / 2), self.both + self.only_antecedent
        spread = z * math.sqrt(self.both * self.only_antecedent / n + z * z / 4)
        low, high = ((self.both + z * z / 2 + sign * spread) / (n + z * z) for sign in (-1, 1))
        return max(low, 0), min(high, 1)

    def __str__(self) -> str:
        holders = self.both + self.only_antecedent
        usual = (self.both + self.only_consequent) / (holders + self.only_consequent + self.neither)
        comparison = (
            f": {self.confidence / usual:.3g} times the {usual:.1%} among all" if usual else ""
        )
        return (
            f"Of the {holders:,} transactions with {' and '.join(self.antecedent)}, {self.both:,} "
            f"({self.confidence:.1%}) also have {' and '.join(self.consequent)}{comparison}."
        )


def explain(
    stored: StoredRun,
    sides: tuple[object, object],
    source: Any,
    segment: Mapping[str, Any] | None,
    examples: int,
    keywords: Mapping[str, Any],
) -> Explanation:
    examples = checked("examples", SIZE, examples)
    with stored.connected() as engine:
        within = segment_values(stored, engine, segment)
        run = RunTables.of(stored, engine)
        left, right = _items(engine, run, sides, within)
        names = [engine.quoted(name) for name in (*left, *right)]
        values = {"run": run, "names": names, "segment": within}
        own_counts = _stored_counts(engine, left + right, values)

        def counted_in(source: Any, inherited: Sequence[str], *, compares: bool) -> Explanation:
            with open_workspace(engine, stored.into) as work:
                baskets, transactions, facing = read_new_lines(
                    work, stored, source, keywords, [*inherited, "customer"], is_for_counting=True
                )
                facts = values | {"run": facing}
                patterns = work.create("use/explain/patterns", baskets=baskets, **facts)
                shape = {"patterns": patterns, "width": len(left + right), "left": len(left)}
                rule, count = _counted(work, baskets, left, right, examples, shape)
                rule = _adjusted(
                    rule, work, stored, transactions, {"baskets": baskets, **facts, **shape}
                )
            totals = transactions.totals.transactions == stored.summary.transactions
            if not compares or (
                totals and all(count([*items]) == n for items, n in own_counts.items())
            ):
                return rule
            note = (
                f"{source!r} has changed since the run. These counts are from its "
                f"{transactions.totals.transactions:,} transactions of today, and not from the "
                f"run's {stored.summary.transactions:,}."
            )
            return replace(rule, notes=(note,))

        given, notes = [name for name, value in keywords.items() if value is not None], []
        if source is not None:
            return counted_in(source, (), compares=False)
        if own := stored.summary.source_to_reopen:
            try:
                return counted_in(own, AS_THE_RUN_DID, compares=not given)
            except (MissingError, NoTransactionsError):
                if given:
                    raise
                notes.append(f"The run's rows are gone from {own!r}, so these are its own counts.")
        if given:
            raise Error(f"{given[0]} needs the transactions, so give the source as well.")
        rule = _explained(left, right, lambda items: own_counts.get(frozenset(items)), None, None)
        return replace(rule, notes=tuple(notes))


def _counted(
    work: Workspace,
    baskets: NewLines,
    left: list[str],
    right: list[str],
    examples: int,
    shape: dict[str, Any],
) -> tuple[Explanation, Count]:
    rows = work.fetch("use/explain/pattern_counts", **shape)
    shown = {"keys": baskets.key_columns, "most": examples, **shape}
    supporting, contradicting = (
        [_id(row) for row in work.fetch_if_live("use/explain/examples", supports=supports, **shown)]
        for supports in (True, False)
    )

    def count(items: list[str]) -> int:
        return sum(int(row["transactions"]) for row in rows if _held(row, left + right) >= {*items})

    return _explained(left, right, count, supporting, contradicting), count


def _adjusted(
    rule: Explanation,
    work: Workspace,
    stored: StoredRun,
    transactions: Transactions,
    values: dict[str, Any],
) -> Explanation:
    """With what basket sizes and repeat orders explain."""
    if customers := transactions.source.customers:
        [row] = work.fetch("use/explain/customers", customers=customers, **values)
        share = int(row["largest"]) / rule.both if rule.both else None
        rule = replace(rule, customer_count=int(row["customers"]), largest_customer_share=share)
    prefix = stored.summary.roles.get("finest")
    if values["run"].has_taxonomy and not prefix:  # Format 1 did not store it.
        return rule
    prefix = prefix and work.engine.quoted(regex(prefix, ""))
    counts = work.create("use/explain/band_counts", prefix=prefix, **values)
    tables = {
        name: work.subquery(f"use/explain/{name}", counts=counts, **values)
        for name in ("tests", "bands")
    }
    rows = work.fetch("rules/expected/counts", counts=counts, variances=None, lost=None, **tables)
    return replace(rule, size_adjusted_lift=rule.both / rows[0]["expected"] if rows else None)


def _items(
    engine: Engine, run: RunTables, sides: tuple[object, object], segment: list[str]
) -> tuple[list[str], list[str]]:
    """Each side's items, spelled as the run spells them."""
    known = run.spellings(engine, segment)
    meant = run.items_named(engine, [name for side in sides for name in as_text(side)])

    def spelled(name: str) -> str:
        for text in {*known}.intersection(meant.get(name, ())):
            return text
        raise Error(f"The run has no item {name!r} there. Items: {list_names(known, name)}.")

    left, right = (as_text(map(spelled, as_text(side))) for side in sides)
    if not (left and right) or {*left} & {*right}:
        raise Error("Give an antecedent and a consequent, with no item in both.")
    return left, right


def _stored_counts(
    engine: Engine, items: list[str], values: dict[str, Any]
) -> dict[frozenset[str], int]:
    rows = engine.fetch(engine.select("use/explain/subsets", **values))
    counts = {_held(row, items): int(row["transactions"]) for row in rows}
    return counts | {frozenset(): round(row["transactions"] / row["support"]) for row in rows[:1]}


def _held(row: Row, items: list[str]) -> frozenset[str]:
    return frozenset(item for at, item in enumerate(items) if row[f"has_{at}"])


def _id(row: Row) -> object:
    parts = tuple(row.values())
    return parts if len(parts) > 1 else parts[0]


def _explained(
    left: list[str],
    right: list[str],
    count: Count,
    supporting: list[Any] | None,
    against: list[Any] | None,
) -> Explanation:
    a, r, k, n = count(left + right), count(left), count(right), count([])
    if a is None or r is None or k is None or n is None:
        raise Error("The run did not store all of this rule's counts. Give the source as well.")
    if not r:
        raise Error(f"No transaction holds {' and '.join(map(repr, left))}.")
    parents = []
    for dropped in left:
        rest = [item for item in left if item != dropped]
        together, alone = count(rest + right), count(rest)
        if together is not None and alone:
            parents.append(Parent(rest, together / alone))
    return Explanation(left, right, a, r - a, k - a, n - r - k + a, parents, supporting, against)

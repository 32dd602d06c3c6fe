"""Reads the part of a run that a page can hold."""

from collections import defaultdict
from dataclasses import dataclass

from sqlmine.db import Engine, Row
from sqlmine.formatting import segment_name
from sqlmine.store.result import RulesResult

MOST_SEGMENTS = 50
# Each is shared equally among the segments.
MOST_RULES = 20_000
MOST_ITEMS = 20_000
MOST_PAIRS = 40_000
COUNTS = ("support_count", "antecedent_count", "consequent_count")


@dataclass(frozen=True)
class Leading:
    """The first rows of a table, and how many it has."""

    rows: list[Row]
    total: int


@dataclass(frozen=True)
class Segment:
    """A run without segments is one, with no name."""

    name: str
    transactions: int
    min_count: int
    items: Leading
    pairs: Leading
    best_rules: Leading
    common_rules: list[Row]
    """Those of highest support, where the best are not all. The best may be near-copies."""


@dataclass(frozen=True)
class Selection:
    measures: list[str]
    segments: list[Segment]


def read(result: RulesResult, engine: Engine) -> Selection:
    stored, by = result.stored, result.segment_columns
    scope = {
        "segments": stored.table(engine, "segments"),
        "by": stored.by(engine),
        "most_segments": MOST_SEGMENTS,
    }
    parts = []
    if by:
        parts = stored.rows(engine, engine.readable(engine.select("report/segments", **scope)))
    names = [segment_name(by, map(part.get, by)) for part in parts] or [""]
    parts = parts or [{"transactions": result.transactions, "min_count": result.min_count}]

    def leading(
        kind: str, columns: list[str], most: int, total: int, ranking: str
    ) -> list[Leading]:
        select = engine.select(
            "report/leading",
            table=stored.table(engine, kind),
            kind=kind,
            columns=columns,
            ranking=ranking,
            # A table that fits is taken whole, however uneven its segments.
            limit=most if total <= most else most // len(parts),
            **scope,
        )
        found = defaultdict(list)
        for row in engine.fetch(engine.readable(select)):
            found[row["sqlmine_segment"]].append(row)
        groups = (found[number + 1] for number in range(len(parts)))
        return [Leading(g, int(g[0].get("segment_rows", total)) if g else 0) for g in groups]

    measures = stored.measures(engine)
    of_rules = ["antecedent", "consequent", *COUNTS, *measures]
    pair_count = (result.pair_count - result.item_count) // 2
    items = leading("items", ["item", "support_count"], MOST_ITEMS, result.item_count, "")
    pairs = leading("pairs", ["item_a", "item_b", "support_count"], MOST_PAIRS, pair_count, "")
    room, common = MOST_RULES, [Leading([], 0)] * len(parts)
    if result.rule_count > MOST_RULES and result.ranking != "support":
        common = leading("rules", of_rules, room // 4, result.rule_count, "support")
        room -= room // 4
    best = leading("rules", of_rules, room, result.rule_count, result.ranking)
    segments = [
        Segment(
            names[i],
            int(part["transactions"]),
            int(part["min_count"]),
            items[i],
            pairs[i],
            best[i],
            common[i].rows,
        )
        for i, part in enumerate(parts)
    ]
    return Selection(measures, segments)

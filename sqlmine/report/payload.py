"""The selection as compact JSON, for the page's scripts."""

import json
import math
from collections.abc import Callable
from typing import Any

from sqlmine.db import Row
from sqlmine.formatting import text
from sqlmine.options import Trait
from sqlmine.options.measures import P_VALUES, every_measure
from sqlmine.report.selection import COUNTS, Segment, Selection
from sqlmine.store.result import RulesResult

# plotly.js takes about as much again.
MOST_BYTES = 4_500_000


def fitted(result: RulesResult, selection: Selection) -> str:
    """Long names or many measures take room, and then fewer rows go in."""
    share = 1.0
    while True:
        data = json.dumps(_payload(result, selection, share), separators=(",", ":"))
        # With no "<", nothing in an item's name can end the script element.
        data = data.replace("<", "\\u003c")
        if len(data) <= MOST_BYTES or share < 1e-5:
            return data
        share *= 0.95 * MOST_BYTES / len(data)


def _payload(result: RulesResult, selection: Selection, share: float) -> dict[str, Any]:
    numbers: dict[str, int] = {}

    def number(item: object) -> int:
        return numbers.setdefault(text(item), len(numbers))

    segments = [_segment(result, s, selection.measures, number, share) for s in selection.segments]
    return {
        "names": list(numbers),
        "columns": ["antecedent", "consequent", *COUNTS, *selection.measures],
        "meanings": {name: measure["meaning"] for name, measure in every_measure().items()},
        "ranking": result.ranking,
        "lowIsBest": [*P_VALUES, "covering_rank"],
        "isNarrowed": bool(result.given(Trait.STEERS)),
        "segments": segments,
    }


def _segment(
    result: RulesResult,
    segment: Segment,
    measures: list[str],
    number: Callable[[object], int],
    share: float,
) -> dict[str, Any]:
    def cut(rows: list[Row]) -> list[Row]:
        return rows[: math.ceil(len(rows) * share)]

    def sides(rule: Row) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(map(number, rule[side])) for side in ("antecedent", "consequent"))

    best, common = cut(segment.best_rules.rows), cut(segment.common_rules)
    rules = {sides(rule): rule for rule in best + common}
    items, pairs = cut(segment.items.rows), cut(segment.pairs.rows)
    has_all_pairs = len(pairs) >= segment.pairs.total
    return {
        "name": segment.name,
        "transactions": segment.transactions,
        "items": [(number(row["item"]), int(row["support_count"])) for row in items],
        "itemCount": segment.items.total,
        "pairs": [
            (number(p["item_a"]), number(p["item_b"]), int(p["support_count"])) for p in pairs
        ],
        # Every pair with this count or more is here.
        "pairFloor": segment.min_count if has_all_pairs else int(pairs[-1]["support_count"]) + 1,
        "rules": [
            (*key, *(int(rule[c]) for c in COUNTS), *(_rounded(rule[m]) for m in measures))
            for key, rule in rules.items()
        ],
        "hasAllRules": len(rules) == segment.best_rules.total,
        "scope": _scope(result, len(rules), segment.best_rules.total, len(best), len(common)),
    }


def _scope(result: RulesResult, held: int, total: int, best: int, common: int) -> str:
    whose = "this segment's" if result.segment_columns else "the run's"
    if not total:
        return "There are no rules to show."
    if held == total:
        return f"This report holds all of {whose} rules: {total:,}."
    also = f", and the {common:,} of highest support" if common else ""
    return (
        f"This report holds {held:,} of {whose} {total:,} rules: the {best:,} best by "
        f"{result.ranking.replace('_', ' ')}{also}. Searches and filters see only those. "
        f"All are in the table {result.rules.name}."
    )


def _rounded(value: float | None) -> float | str | None:
    if value is None or math.isnan(value):
        return None
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    # Amounts keep their cents.
    return round(float(value), 2) if abs(value) >= 1e4 else float(f"{value:.6g}")

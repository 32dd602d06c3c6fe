"""How the command line prints a run and its rules."""

from pathlib import Path

from sqlmine.cli.flags import with_flags
from sqlmine.cli.terminal import (
    Console,
    column,
    items,
    say,
    segments,
    show_notes,
    show_table,
    sides,
)
from sqlmine.db import Row
from sqlmine.formatting import count, number, percent
from sqlmine.store.result import BaseResult, GuhaResult
from sqlmine.use import Result

_ITEMSETS = {
    "all": "frequent itemset",
    "closed": "closed set",
    "maximal": "maximal set",
    "generators": "generator",
}
_NARROW_WIDTH = 72
_COUNTS = {"count": column("support_count"), "support": column("support", percent)}


def show(result: Result, *, rows: int) -> None:
    has_rules = result.options["rules"]
    found = count(result.itemset_count, _ITEMSETS.get(result.options["itemsets"], "itemset"))
    if has_rules:
        found = f"{count(result.rule_count, 'rule')} from {found}"
    threshold = f"count {result.min_count:,} or more"
    if result.segments is not None:
        threshold = f"{count(result.segment_count, 'segment')}, each with its own threshold"
    say(
        f"{found} in {count(result.transactions, 'transaction')} "
        f"({threshold}; {result.algorithm}; {result.seconds:.2f} s)",
        "bold",
    )
    say(f"Read {result.source}: {result.reading}.")
    show_notes(map(with_flags, result.notes))

    if has_rules:
        show_rules(result, _best_rules(result, rows), result.ranking)
    else:
        texts = segments(result.segment_columns) | {"items": column("items", items)}
        caption = f"The {rows:,} commonest" if rows < result.itemset_count else None
        show_table(result.itemsets.to_dicts(rows), texts, _COUNTS, caption)
    if (negative := result.negative_rules) is not None:
        texts, caption = (
            sides(result.segment_columns, "then not"),
            count(len(negative), "negative rule"),
        )
        numbers = {
            "together": column("together_count"),
            "expected": column("expected_count", "{:,.1f}".format),
        }
        show_table(negative.to_dicts(rows), texts, numbers)
        say(caption)


def show_hypotheses(result: GuhaResult, *, rows: int) -> None:
    noun = "hypothesis holds" if result.hypothesis_count == 1 else "hypotheses hold"
    say(
        f"{result.hypothesis_count:,} {noun} in {count(result.transactions, 'row')} "
        f"(base {result.min_count:,}; {result.seconds:.2f} s)",
        "bold",
    )
    show_notes([*result.stale_notes, *result.remarks])
    cedents = {"if": "antecedent", "then": "succedent"}
    cedents |= {"among": "condition"} if result.options["condition"] else {}
    texts = {
        header: column(cedent, lambda literals: " & ".join(literals or ()))
        for header, cedent in cedents.items()
    }
    numbers = {cell: column(cell) for cell in "abcd"}
    numbers[result.ranking.replace("_", " ")] = column("quantifier_value", number)
    show_table(result.hypotheses.to_dicts(rows), texts, numbers)


def show_destination(result: BaseResult, db: str | None, output: Path | None) -> None:
    is_stored = not (db or ":memory:").startswith(":memory:")
    if is_stored:
        say(f"Tables: {', '.join(result.tables.values())}")
    if output:
        say(f"Saved {output}")
    elif not is_stored:
        say("Nothing was stored. Add --db FILE for tables, or --output FILE.")


def show_rules(result: Result, rules: list[Row], ranking: str) -> None:
    confidence, lift = column("confidence", percent), column("lift", "{:,.2f}".format)
    numbers = _COUNTS | {"confidence": confidence, "lift": lift}
    if Console().width < _NARROW_WIDTH:
        numbers = {"conf.": confidence, "lift": lift}
    if result.options["context"]:
        numbers["adjusted support"] = column("adjusted_support", percent)
    for name in [ranking, *["incremental_value"] * bool(result.options["value"])]:
        if name not in ("support", "confidence", "lift", "support_count"):
            numbers[name.replace("_", " ")] = column(name, number)
    caption = f"The {len(rules):,} best by {ranking.replace('_', ' ')}"
    is_all = len(rules) == result.rule_count
    show_table(rules, sides(result.segment_columns), numbers, None if is_all else caption)


def _best_rules(result: Result, rows: int) -> list[Row]:
    if not result.options["is_first_look"]:
        return result.rules.to_dicts(rows)
    # Both directions of a pair tie, and the more confident comes first.
    once: dict[object, Row] = {}
    for rule in result.rules.to_dicts(2 * rows):
        pair = frozenset(tuple(rule[side]) for side in ("antecedent", "consequent"))
        once.setdefault((pair, *(str(rule[name]) for name in result.segment_columns)), rule)
    return list(once.values())[:rows]

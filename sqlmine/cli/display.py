"""How the command line prints a run and its rules."""

from itertools import combinations
from pathlib import Path

from sqlmine.cli.display_findings import (
    items_of,
    linking,
    segment_of,
    show_bundles,
    show_contrasts,
)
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
from sqlmine.options import Trait
from sqlmine.store.result import BaseResult, GuhaResult
from sqlmine.store.result_table import ResultTable
from sqlmine.use import Result

_ITEMSETS = {
    "all": "frequent itemset",
    "closed": "closed set",
    "maximal": "maximal set",
    "generators": "generator",
}
_NARROW_WIDTH = 72
RULES_READ = 5000
_ALREADY_SHOWN = (
    "support_count",
    "confidence",
    "lift",
    "excess_count",
    "customer_count",
    "covering_rank",
)
_COUNTS = {"count": column("support_count"), "support": column("support", percent)}


def show(result: Result, *, rows: int) -> None:
    has_rules = result.options["rules"]
    is_narrowed = has_rules and result.options["itemsets"] == "all" and result.given(Trait.STEERS)
    itemsets = (
        sum(level.frequent for level in result.levels) if is_narrowed else result.itemset_count
    )
    found = count(itemsets, _ITEMSETS.get(result.options["itemsets"], "itemset"))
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
    notes, by = list(map(with_flags, result.notes)), result.segment_columns
    bundles = result.bundles.to_dicts() if result.bundles and rows else []
    if bundles and result.options["is_first_look"]:
        # The findings come first, and then how they were found.
        _show_bundles_and_links(result, bundles, rows)
        show_notes(notes)
    else:
        show_notes(notes)
        _show_main_table(result, rows)
        if bundles:
            show_bundles(bundles, [], by, rows)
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
    if result.contrasts is not None and result.segment_count < 2:
        say("There is only one segment, so nothing to compare it with.", "bold")
    elif result.contrasts is not None:
        show_contrasts(result.contrasts, result.segment_columns, rows)


def _show_bundles_and_links(result: Result, bundles: list[Row], rows: int) -> None:
    rules, by = result.rules.to_dicts(RULES_READ), result.segment_columns
    show_bundles(bundles, rules, by, rows)
    # A rule about a bundle's own shelf or aisle would only say it again.
    finest = result.roles["finest"] or ""
    rules = [rule for rule in rules if all(str(item).startswith(finest) for item in items_of(rule))]
    if links := linking(rules, bundles, by)[:rows]:
        say("")
        say("The best rules that link different bundles or items", "bold")
        show_rules(result, links, result.ranking, caption="")


def _show_main_table(result: Result, rows: int) -> None:
    if result.tentative_rules:
        say("These are the strongest pairs. Each is possibly chance.", "bold")
        rules = _best_rules(result, result.tentative_rules, rows)
        show_rules(result, rules, "lift", "Possibly chance")
    elif result.ranking == "covering_rank" and (leading := _leading(result, rows)):
        show_rules(result, leading, result.ranking, caption="")
        say("Each of these explains rows that the earlier ones for its outcome do not.")
    elif result.options["rules"]:
        show_rules(result, _best_rules(result, result.rules, rows), result.ranking)
    else:
        texts = segments(result.segment_columns) | {"items": column("items", items)}
        caption = f"The {rows:,} commonest" if rows < result.itemset_count else None
        show_table(result.itemsets.to_dicts(rows), texts, _COUNTS, caption)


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


def show_rules(result: Result, rules: list[Row], ranking: str, caption: str | None = None) -> None:
    confidence, lift = column("confidence", percent), column("lift", "{:,.2f}".format)
    has, is_narrow = rules[0].keys() if rules else (), Console().width < _NARROW_WIDTH
    numbers = {"conf.": confidence} if is_narrow else _COUNTS | {"confidence": confidence}
    numbers["lift"] = lift
    if "size_adjusted_lift" in has and result.roles["layout"] != "attributes":
        numbers.pop("support", None)
        numbers["adjusted lift"] = column("size_adjusted_lift", "{:,.2f}".format)
    if "customer_count" in has:
        numbers["customers"] = column("customer_count")
    if result.options["context"]:
        numbers["adjusted support"] = column("adjusted_support", percent)
    if ranking in ("excess_count", "covering_rank"):
        numbers["excess"] = column("excess_count", lambda excess: f"{excess:,.{int(excess < 10)}f}")
    for name in [ranking, *["incremental_value"] * bool(result.options["value"])]:
        if name not in _ALREADY_SHOWN and name not in numbers:
            numbers[name.replace("_", " ")] = column(name, number)
    if caption is None and len(rules) != result.rule_count:
        caption = f"The {len(rules):,} best by {ranking.replace('_', ' ')}"
    show_table(rules, sides(result.segment_columns), numbers, caption)
    if "adjusted lift" in numbers:
        say("The adjusted lift compares baskets of like size, as big baskets hold everything.")


def _leading(result: Result, rows: int) -> list[Row]:
    return [rule for rule in result.rules.to_dicts(rows) if rule["covering_rank"]]


def _best_rules(result: Result, rules: ResultTable, rows: int) -> list[Row]:
    if not result.options["is_first_look"]:
        return rules.to_dicts(rows)
    # Two items are shown together once. Of a pair's two directions, the more confident comes first.
    shown, seen = [], set[object]()
    for rule in rules.to_dicts(RULES_READ):
        segment = segment_of(rule, result.segment_columns)
        pairs = {(segment, frozenset(pair)) for pair in combinations(items_of(rule), 2)}
        if not pairs & seen:
            shown.append(rule)
            seen |= pairs
    return shown[:rows]

"""How the command line prints a run and its rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rich.table import Table

from sqlmine.cli import terminal
from sqlmine.cli.flags import with_flags
from sqlmine.cli.terminal import Console, items, printable
from sqlmine.db import Row
from sqlmine.formatting import count, number, percent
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


def show(result: Result, *, rows: int) -> None:
    console = Console()
    has_rules = result.options["rules"]
    found = count(result.itemset_count, _ITEMSETS.get(result.options["itemsets"], "itemset"))
    if has_rules:
        found = f"{count(result.rule_count, 'rule')} from {found}"
    threshold = f"count {result.min_count:,} or more"
    if result.segments is not None:
        threshold = f"{count(result.segment_count, 'segment')}, each with its own threshold"
    console.print(
        f"{found} in {count(result.transactions, 'transaction')} "
        f"({threshold}; {result.algorithm}; {result.seconds:.2f} s)",
        style="bold",
        soft_wrap=True,
    )
    console.print(printable(f"Read {result.source}: {result.reading}."), soft_wrap=True)
    for note in result.notes:
        console.print(printable(with_flags(note)), style="yellow", soft_wrap=True)

    table = (
        _rules_table(result, _best_rules(result, rows), result.ranking, console.width)
        if has_rules
        else _itemsets_table(result, rows)
    )
    if table.row_count:
        console.print(table)
    if result.negative_rules is not None:
        console.print(_negative_table(result, result.negative_rules, rows))


def show_hypotheses(result: GuhaResult, *, rows: int) -> None:
    console, options = Console(), result.options
    noun = "hypothesis holds" if result.hypothesis_count == 1 else "hypotheses hold"
    console.print(
        f"{result.hypothesis_count:,} {noun} in {count(result.transactions, 'row')} "
        f"(base {result.min_count:,}; {result.seconds:.2f} s)",
        style="bold",
    )
    for remark in [*result.stale_notes, *result.remarks]:
        console.print(printable(remark), style="yellow", soft_wrap=True)
    cedents = {"antecedent": "if", "succedent": "then"} | (
        {"condition": "among"} if options["condition"] else {}
    )
    table = terminal.table(
        list(cedents.values()), [*"abcd", options["quantifier"].replace("_", " ")]
    )
    for row in result.hypotheses.to_dicts(limit=rows):
        texts = (printable(" & ".join(row[cedent] or ())) for cedent in cedents)
        table.add_row(
            *texts, *(f"{row[cell]:,}" for cell in "abcd"), number(row["quantifier_value"])
        )
    if table.row_count:
        console.print(table)


def show_destination(result: BaseResult, db: str | None, output: Path | None) -> None:
    console, is_stored = Console(), not (db or ":memory:").startswith(":memory:")
    if is_stored:
        console.print(printable(f"Tables: {', '.join(result.tables.values())}"), soft_wrap=True)
    if output:
        console.print(printable(f"Saved {output}"), soft_wrap=True)
    elif not is_stored:
        console.print("Nothing was stored. Add --db FILE for tables, or --output FILE.")


def show_rules(result: Result, rules: list[Row], ranking: str | None) -> None:
    console = Console()
    table = _rules_table(result, rules, ranking or result.ranking, console.width)
    console.print(table if rules else "No rule passes these filters.")


def _rules_table(result: Result, rules: list[Row], ranking: str, width: int) -> Table:
    numbers: dict[str, Callable[[Row], str]] = {
        "count": lambda rule: f"{rule['support_count']:,}",
        "support": lambda rule: percent(rule["support"]),
        "confidence": lambda rule: percent(rule["confidence"]),
        "lift": lambda rule: f"{rule['lift']:,.2f}",
    }
    if width < _NARROW_WIDTH:
        numbers = {"conf.": numbers["confidence"], "lift": numbers["lift"]}
    if result.options["context"]:
        numbers["adjusted support"] = lambda rule: percent(rule["adjusted_support"])
    for name in [ranking, *["incremental_value"] * bool(result.options["value"])]:
        if name not in ("support", "confidence", "lift", "support_count"):
            numbers[name.replace("_", " ")] = partial(lambda name, rule: number(rule[name]), name)
    table = terminal.table([*result.segment_columns, "if", "then"], list(numbers))
    for rule in rules:
        sides = items(rule["antecedent"]), items(rule["consequent"])
        table.add_row(
            *terminal.segment(result.segment_columns, rule),
            *sides,
            *(show(rule) for show in numbers.values()),
        )
    if table.row_count < result.rule_count:
        table.caption = f"The {table.row_count:,} best by {ranking.replace('_', ' ')}"
    return table


def _best_rules(result: Result, rows: int) -> list[Row]:
    if not result.options["is_first_look"]:
        return result.rules.to_dicts(limit=rows)
    # Both directions of a pair tie, and the more confident comes first.
    once: dict[object, Row] = {}
    for rule in result.rules.to_dicts(limit=2 * rows):
        sides = frozenset(tuple(rule[side]) for side in ("antecedent", "consequent"))
        once.setdefault((sides, *terminal.segment(result.segment_columns, rule)), rule)
    return list(once.values())[:rows]


def _negative_table(result: Result, negative: ResultTable, rows: int) -> Table:
    table = terminal.table([*result.segment_columns, "if", "then not"], ["together", "expected"])
    for rule in negative.to_dicts(limit=rows):
        sides = items(rule["antecedent"]), items(rule["consequent"])
        counts = f"{rule['together_count']:,}", f"{rule['expected_count']:,.1f}"
        table.add_row(*terminal.segment(result.segment_columns, rule), *sides, *counts)
    table.caption = count(negative.count, "negative rule")
    return table


def _itemsets_table(result: Result, rows: int) -> Table:
    table = terminal.table([*result.segment_columns, "items"], ["count", "support"])
    for itemset in result.itemsets.to_dicts(limit=rows):
        held, support = f"{itemset['support_count']:,}", percent(itemset["support"])
        table.add_row(
            *terminal.segment(result.segment_columns, itemset),
            items(itemset["items"]),
            held,
            support,
        )
    if table.row_count < result.itemset_count:
        table.caption = f"The {table.row_count:,} commonest"
    return table

"""What the command line prints: progress on stderr, results on stdout."""

import io
import logging
import math
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table

from sqlmine.cli.shared import logging_to, with_flags
from sqlmine.engines import Row
from sqlmine.result import GuhaResult, Result, StoredRun
from sqlmine.result_table import ResultTable
from sqlmine.summary import LevelStats, Progress

_LEVEL_ROW = "{:>5}  {:>14}  {:>14}  {:>12}  {:>8}"
_ITEMSETS = {
    "all": "frequent itemset",
    "closed": "closed set",
    "maximal": "maximal set",
    "generators": "generator",
}
_PIPED_WIDTH = 200
_NARROW_WIDTH = 72


class _Console(Console):
    def __init__(self, *, stderr: bool = False) -> None:
        # Item names are users' text, so nothing in them may be read as markup.
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)
        if isinstance(self.file, io.TextIOWrapper):
            self.file.reconfigure(errors="backslashreplace")
        if not self.is_terminal:
            self.width = _PIPED_WIDTH

    def on_broken_pipe(self) -> None:
        """`| head` has seen enough, but the run should still finish."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


@contextmanager
def progress(*, quiet: bool, show_sql: bool) -> Iterator[Progress]:
    console = _Console(stderr=True)
    console.quiet = quiet

    def on_level(level: LevelStats) -> None:
        if level.size == 1:
            header = _LEVEL_ROW.format("level", "candidates", "pruned", "frequent", "time")
            console.print(header, style="dim")
        counts = (f"{count:,}" for count in (level.candidates, level.pruned, level.frequent))
        console.print(_LEVEL_ROW.format(level.size, *counts, f"{level.seconds:.2f} s"))

    with ExitStack() as stack:
        # The summary repeats the run's warnings, so they need no handler of their own.
        stack.enter_context(logging_to(logging.NullHandler(), logging.WARNING))
        if show_sql:
            handler = logging.StreamHandler()
            handler.terminator = "\n\n"
            handler.addFilter(logging.Filter("sqlmine.sql"))
            stack.enter_context(logging_to(handler, logging.DEBUG))
        elif console.is_terminal:
            stack.enter_context(console.status("Mining"))
        yield on_level
    console.print()


def show(result: Result, *, rows: int) -> None:
    console = _Console()
    has_rules = result.options["rules"]
    found = _count(result.itemset_count, _ITEMSETS.get(result.options["itemsets"], "itemset"))
    if has_rules:
        found = f"{_count(result.rule_count, 'rule')} from {found}"
    threshold = f"count {result.min_count:,} or more"
    if result.segments is not None:
        threshold = f"{_count(result.segment_count, 'segment')}, each with its own threshold"
    console.print(
        f"{found} in {_count(result.transactions, 'transaction')} "
        f"({threshold}; {result.algorithm}; {result.seconds:.2f} s)",
        style="bold",
        soft_wrap=True,
    )
    console.print(_printable(f"Read {result.source}: {result.reading}."), soft_wrap=True)
    for note in result.notes:
        console.print(_printable(with_flags(note)), style="yellow", soft_wrap=True)

    table = (
        _rules_table(result, rows, console.width) if has_rules else _itemsets_table(result, rows)
    )
    if table.row_count:
        console.print(table)
    if result.negative_rules is not None:
        console.print(_negative_table(result, result.negative_rules, rows))


def show_hypotheses(result: GuhaResult, *, rows: int) -> None:
    console, options = _Console(), result.options
    noun = "hypothesis holds" if result.hypothesis_count == 1 else "hypotheses hold"
    console.print(
        f"{result.hypothesis_count:,} {noun} in {_count(result.transactions, 'row')} "
        f"(base {result.min_count:,}; {result.seconds:.2f} s)",
        style="bold",
    )
    for remark in result.remarks:
        console.print(_printable(remark), style="yellow", soft_wrap=True)
    cedents = {"antecedent": "if", "succedent": "then"} | (
        {"condition": "among"} if options["condition"] else {}
    )
    table = _table(list(cedents.values()), [*"abcd", options["quantifier"].replace("_", " ")])
    for row in result.hypotheses.to_dicts(limit=rows):
        texts = (_printable(" & ".join(row[cedent] or ())) for cedent in cedents)
        table.add_row(
            *texts, *(f"{row[cell]:,}" for cell in "abcd"), _number(row["quantifier_value"])
        )
    if table.row_count:
        console.print(table)


def show_destination(result: StoredRun, db: str | None, output: Path | None) -> None:
    console, is_stored = _Console(), not (db or ":memory:").startswith(":memory:")
    if is_stored:
        console.print(_printable(f"Tables: {', '.join(result.tables.values())}"), soft_wrap=True)
    if output:
        console.print(_printable(f"Saved {output}"), soft_wrap=True)
    elif not is_stored:
        console.print("Nothing was stored. Add --db FILE for tables, or --output FILE.")


def _rules_table(result: Result, rows: int, width: int) -> Table:
    numbers: dict[str, Callable[[Row], str]] = {
        "count": lambda rule: f"{rule['support_count']:,}",
        "support": lambda rule: _percent(rule["support"]),
        "confidence": lambda rule: _percent(rule["confidence"]),
        "lift": lambda rule: f"{rule['lift']:,.2f}",
    }
    if width < _NARROW_WIDTH:
        numbers = {"conf.": numbers["confidence"], "lift": numbers["lift"]}
    if result.options["context"]:
        numbers["adjusted support"] = lambda rule: _percent(rule["adjusted_support"])
    if (ranking := result.ranking) not in ("support", "confidence", "lift"):
        numbers[ranking.replace("_", " ")] = lambda rule: _number(rule[ranking])
    table = _table([*result.segment_columns, "if", "then"], list(numbers))
    for rule in _best_rules(result, rows):
        sides = _items(rule["antecedent"]), _items(rule["consequent"])
        table.add_row(*_segment(result, rule), *sides, *(show(rule) for show in numbers.values()))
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
        once.setdefault((sides, *_segment(result, rule)), rule)
    return list(once.values())[:rows]


def _negative_table(result: Result, negative: ResultTable, rows: int) -> Table:
    table = _table([*result.segment_columns, "if", "then not"], ["together", "expected"])
    for rule in negative.to_dicts(limit=rows):
        sides = _items(rule["antecedent"]), _items(rule["consequent"])
        counts = f"{rule['together_count']:,}", f"{rule['expected_count']:,.1f}"
        table.add_row(*_segment(result, rule), *sides, *counts)
    table.caption = _count(negative.count, "negative rule")
    return table


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:,.2f}" if abs(value) >= 1 else f"{value:.3g}"


def _segment(result: Result, row: Row) -> list[str]:
    return [_printable(str(row[column])) for column in result.segment_columns]


def _itemsets_table(result: Result, rows: int) -> Table:
    table = _table([*result.segment_columns, "items"], ["count", "support"])
    for itemset in result.itemsets.to_dicts(limit=rows):
        count, support = f"{itemset['support_count']:,}", _percent(itemset["support"])
        table.add_row(*_segment(result, itemset), _items(itemset["items"]), count, support)
    if table.row_count < result.itemset_count:
        table.caption = f"The {table.row_count:,} commonest"
    return table


def _table(texts: list[str], numbers: list[str]) -> Table:
    return Table(
        *(Column(_printable(header), overflow="fold") for header in texts),
        *(Column(header, justify="right", no_wrap=True) for header in numbers),
        box=box.SIMPLE_HEAD,
        caption_justify="left",
        pad_edge=False,
    )


def _items(items: Iterable[object]) -> str:
    names = (_printable(str(item)) for item in items)
    return ", ".join(f'"{name}"' if "," in name or not name.strip() else name for name in names)


def _printable(text: str) -> str:
    """Control characters are shown as escapes, so that data cannot drive the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def _percent(share: float) -> str:
    decimals = max(1, -math.floor(math.log10(share)) - 1)
    return f"{share:.{decimals}%}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

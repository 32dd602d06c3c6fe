"""What the commands that use a stored run print."""

from pathlib import Path

from sqlmine.cli import terminal
from sqlmine.cli.terminal import Console, items, printable
from sqlmine.db import Row
from sqlmine.formatting import count, number, percent
from sqlmine.store.result_table import ResultTable
from sqlmine.use import Result
from sqlmine.use.evaluate import Evaluation
from sqlmine.use.explain import Explanation
from sqlmine.use.recommend import Recommendations


def show_offers(rows: list[Row]) -> None:
    if not rows:
        Console().print("No rule suggests anything. Try --fallback popular.")
        return
    shown = ("item", "rank", "confidence", "lift", "antecedent", "is_fallback", "run_id")
    ids = [column for column in rows[0] if column not in shown]
    headers = ["basket" if column == "transaction_id" else column for column in ids]
    table = terminal.table([*headers, "item", "because of"], ["rank", "confidence", "lift"])
    for row in rows:
        reason = "(a best seller)" if row["is_fallback"] else items(row["antecedent"])
        texts = (printable(str(row[column])) for column in (*ids, "item"))
        table.add_row(
            *texts, reason, str(row["rank"]), percent(row["confidence"]), number(row["lift"])
        )
    Console().print(table)


def show_recommendations(table: Recommendations, rows: int) -> None:
    Console().print(
        f"Rules gave an answer for {table.answered:,} of {count(table.baskets, 'basket')} "
        f"({percent(table.coverage or 0)}).",
        style="bold",
    )
    _show_notes(table.notes)
    if rows:
        show_offers(table.to_dicts(limit=rows))


def show_evaluation(result: Result, evaluation: Evaluation, top: int, rows: int) -> None:
    console = Console()
    rules, among = (
        count(evaluation.rules.count, "rule"),
        count(evaluation.transactions, "transaction"),
    )
    console.print(f"Scored {rules} on {among}.", style="bold")
    _show_notes(evaluation.notes)
    if evaluation.accuracy is not None:
        _show_outcome(evaluation)
    elif evaluation.tested:
        console.print(
            f"One item was hidden in each of {count(evaluation.tested, 'basket')}. It was in the "
            f"top {top} of the rules in {percent(evaluation.hit_rate)}, of the best sellers in "
            f"{percent(evaluation.baseline_hit_rate)}, and of both together in "
            f"{percent(evaluation.filled_hit_rate)}."
        )
    headers = ["support", "now", "confidence", "now", "lift", "now"]
    table = terminal.table([*result.segment_columns, "if", "then"], headers)
    for rule in evaluation.rules.to_dicts(limit=rows):
        shares = (
            rule[f"{new}{name}"] for name in ("support", "confidence") for new in ("", "new_")
        )
        table.add_row(
            *terminal.segment(result.segment_columns, rule),
            *(items(rule[side]) for side in ("antecedent", "consequent")),
            *map(percent, shares),
            *(number(rule[name]) for name in ("lift", "new_lift")),
        )
    if table.row_count:
        console.print(table)


def _show_outcome(evaluation: Evaluation) -> None:
    Console().print(
        f"Accuracy: the rules predict the outcome rightly in {percent(evaluation.accuracy)} of "
        f"{count(evaluation.tested, 'transaction')}.\n"
        "Always predicting the majority class is right in "
        f"{percent(evaluation.baseline_accuracy)}.",
        soft_wrap=True,
    )
    table = terminal.table(["outcome"], ["actual", "predicted", "right", "precision", "recall"])
    for score in evaluation.classes:
        counts = (f"{each:,}" for each in (score.actual, score.predicted, score.correct))
        table.add_row(
            printable(score.item), *counts, *map(percent, (score.precision, score.recall))
        )
    Console().print(table)


def show_explanation(rule: Explanation) -> None:
    console = Console()
    _show_notes(rule.notes)
    left, right = items(rule.antecedent), items(rule.consequent)
    console.print(printable(str(rule)), style="bold")
    console.print(
        "The 95% interval for that share is {} to {}.".format(*map(percent, rule.interval))
    )
    cells = terminal.table([""], [f"with {right}", "without"])
    cells.add_row(f"with {left}", f"{rule.both:,}", f"{rule.only_antecedent:,}")
    cells.add_row("without", f"{rule.only_consequent:,}", f"{rule.neither:,}")
    console.print(cells)
    parents = terminal.table(["simpler: if", "then"], ["confidence"])
    for parent in rule.parents:
        parents.add_row(items(parent.antecedent) or "(anything)", right, percent(parent.confidence))
    if parents.row_count:
        console.print(parents)
    if rule.supporting is None or rule.contradicting is None:
        console.print("Give SOURCE to see the transactions behind it.")
        return
    console.print(f"For it: {items(rule.supporting) or 'none'}")
    console.print(f"Against it: {items(rule.contradicting) or 'none'}")


def _show_notes(notes: tuple[str, ...]) -> None:
    for note in notes:
        Console().print(printable(note), style="yellow")


def show_destination(table: ResultTable, output: Path | None) -> None:
    Console().print(printable(f"Table: {table.name}"))
    if output:
        Console().print(printable(f"Saved {output}"))

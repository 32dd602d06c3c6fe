"""What the commands that use a stored run print."""

from dataclasses import asdict
from pathlib import Path

from sqlmine.cli.terminal import column, items, say, show_notes, show_table, sides, value
from sqlmine.db import Row
from sqlmine.formatting import count, number, percent
from sqlmine.store.result_table import ResultTable
from sqlmine.use import Result
from sqlmine.use.evaluate import Evaluation
from sqlmine.use.explain import Explanation
from sqlmine.use.recommend import Recommendations


def show_offers(rows: list[Row]) -> None:
    if not rows:
        say("No rule suggests anything. Try --fallback popular.")
        return
    ours = ("item", "code", "rank", "confidence", "lift", "antecedent", "is_fallback", "run_id")
    ids = [name for name in rows[0] if name not in ours]
    texts = {
        **{
            "basket" if name == "transaction_id" else f"{name} ": column(name, value)
            for name in ids
        },
        "item": column("item", value),
        **({"code": column("code", value)} if "code" in rows[0] else {}),
        "because of": lambda row: (
            "(a best seller)" if row["is_fallback"] else items(row["antecedent"])
        ),
    }
    scores = {"confidence": column("confidence", percent), "lift": column("lift", number)}
    show_table(rows, texts, {"rank": column("rank"), **scores})


def show_recommendations(table: Recommendations, rows: int) -> None:
    say(
        f"Rules gave an answer for {table.answered:,} of {count(table.baskets, 'basket')} "
        f"({percent(table.coverage or 0)}).",
        "bold",
    )
    show_notes(table.notes)
    if rows:
        show_offers(table.to_dicts(rows))


def show_evaluation(result: Result, evaluation: Evaluation, top: int, rows: int) -> None:
    rules = count(evaluation.rules.count, "rule")
    say(f"Scored {rules} on {count(evaluation.transactions, 'transaction')}.", "bold")
    show_notes(evaluation.notes)
    if evaluation.accuracy is not None:
        _show_outcome(evaluation)
    elif evaluation.tested:
        say(
            f"One item was hidden in each of {count(evaluation.tested, 'basket')}. It was in the "
            f"top {top} of the rules in {percent(evaluation.hit_rate)}, of the best sellers in "
            f"{percent(evaluation.baseline_hit_rate)}, and of both together in "
            f"{percent(evaluation.filled_hit_rate)}."
        )
        if evaluation.cosine_hit_rate is not None:
            say(f"An item-to-item cosine had it in {percent(evaluation.cosine_hit_rate)}.")
        say(f"{percent(evaluation.item_coverage)} of the items have a recommendation.")
    numbers = {
        header: column(own, shown)
        for name, shown in {"support": percent, "confidence": percent, "lift": number}.items()
        for header, own in {name: name, f"{name} now": f"new_{name}"}.items()
    }
    show_table(evaluation.rules.to_dicts(rows), sides(result.segment_columns), numbers)


def _show_outcome(evaluation: Evaluation) -> None:
    say(
        f"Accuracy: the rules predict the outcome rightly in {percent(evaluation.accuracy)} of "
        f"{count(evaluation.tested, 'transaction')}."
    )
    say(
        f"Always predicting the majority class is right in {percent(evaluation.baseline_accuracy)}."
    )
    numbers = {
        "actual": column("actual"),
        "predicted": column("predicted"),
        "right": column("correct"),
    }
    numbers |= {name: column(name, percent) for name in ("precision", "recall")}
    scores = [
        asdict(each) | {"precision": each.precision, "recall": each.recall}
        for each in evaluation.classes
    ]
    show_table(scores, {"outcome": column("item", value)}, numbers)


def show_explanation(rule: Explanation) -> None:
    left, right = items(rule.antecedent), items(rule.consequent)
    show_notes(rule.notes)
    say(str(rule), "bold")
    say("The 95% interval for that share is {} to {}.".format(*map(percent, rule.interval)))
    if rule.size_adjusted_lift is not None:
        say(f"Among baskets of like size, the lift is {rule.size_adjusted_lift:,.2f}.")
    if rule.customer_count:
        say(
            f"It holds for {count(rule.customer_count, 'customer')}, and the largest gives "
            f"{percent(rule.largest_customer_share)} of its transactions."
        )
    cells = [
        {"side": f"with {left}", "with": rule.both, "without": rule.only_antecedent},
        {"side": "without", "with": rule.only_consequent, "without": rule.neither},
    ]
    numbers = {f"with {right}": column("with"), "without": column("without")}
    show_table(cells, {"": column("side", value)}, numbers)
    texts = {
        "simpler: if": lambda row: items(row["antecedent"]) or "(anything)",
        "then": lambda row: right,
    }
    show_table([*map(asdict, rule.parents)], texts, {"confidence": column("confidence", percent)})
    if rule.supporting is None or rule.contradicting is None:
        say("Give SOURCE to see the transactions behind it.")
        return
    say(f"For it: {items(rule.supporting) or 'none'}")
    say(f"Against it: {items(rule.contradicting) or 'none'}")


def show_destination(table: ResultTable, output: Path | None) -> None:
    say(f"Table: {table.name}")
    if output:
        say(f"Saved {output}")

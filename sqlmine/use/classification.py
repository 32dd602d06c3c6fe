"""Scores rules that predict an outcome, from their confusion matrix."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from sqlmine.db import Row


@dataclass(frozen=True)
class ClassScore:
    """The transactions that have one value of the outcome, are predicted to, or both."""

    item: str
    actual: int
    predicted: int
    correct: int

    @property
    def precision(self) -> float | None:
        return self.correct / self.predicted if self.predicted else None

    @property
    def recall(self) -> float | None:
        return self.correct / self.actual if self.actual else None


def outcome_column(consequent: Iterable[str]) -> str | None:
    """The column of which every allowed consequent is a value, as in income=*."""
    parts = [pattern.partition("=") for pattern in consequent]
    columns = {
        column if has_value and "*" not in column else None for column, has_value, _ in parts
    }
    return columns.pop() if len(columns) == 1 else None


def classify(rows: list[Row], *, is_one_item: bool) -> dict[str, Any]:
    """Where no rule applies, the prediction is "not that item", or else the majority class."""
    by_segment: dict[int, Counter[str | None]] = defaultdict(Counter)
    for row in sorted(rows, key=lambda row: row["actual"] or ""):
        by_segment[row["segment"]][row["actual"]] += int(row["transactions"])
    majority = {segment: counts.most_common(1)[0] for segment, counts in by_segment.items()}

    actual, predicted, correct = (Counter[str | None]() for _ in range(3))
    for row in rows:
        guess, count = row["predicted"], int(row["transactions"])
        if guess is None and not is_one_item:
            guess = majority[row["segment"]][0]
        actual[row["actual"]] += count
        predicted[guess] += count
        correct[guess] += count * (guess == row["actual"])

    items = sorted(item for item in {*actual, *predicted} if item is not None)
    classes = tuple(
        ClassScore(item, actual[item], predicted[item], correct[item]) for item in items
    )
    return {
        "tested": actual.total(),
        "accuracy": correct.total() / actual.total(),
        "baseline_accuracy": sum(count for _, count in majority.values()) / actual.total(),
        "precision": _mean([score.precision for score in classes]),
        "recall": _mean([score.recall for score in classes]),
        "classes": classes,
    }


def _mean(shares: list[float | None]) -> float | None:
    known = [share for share in shares if share is not None]
    return fmean(known) if known else None

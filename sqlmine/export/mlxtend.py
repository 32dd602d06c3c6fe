"""Frames with the columns and types of mlxtend's own."""

from typing import TYPE_CHECKING

from sqlmine.db import Row

if TYPE_CHECKING:
    import pandas


def itemsets(rows: list[Row], by: list[str]) -> "pandas.DataFrame":
    import pandas

    frame = {"support": _numbers(rows, "support"), "itemsets": _sets(rows, "items")}
    return pandas.DataFrame(frame | _segments(rows, by))


def rules(rows: list[Row], by: list[str]) -> "pandas.DataFrame":
    import pandas

    # The letters are those of docs/measures.md. N differs between segments.
    a, r, k = (_numbers(rows, f"{name}_count") for name in ("support", "antecedent", "consequent"))
    n = (a / _numbers(rows, "support")).round()
    excess = a * n - r * k
    frame = {
        "antecedents": _sets(rows, "antecedent"),
        "consequents": _sets(rows, "consequent"),
        "antecedent support": r / n,
        "consequent support": k / n,
        **{name: _numbers(rows, name) for name in ("support", "confidence", "lift")},
        "representativity": n / n,
        "leverage": _numbers(rows, "leverage"),
        # Where a measure comes to 0/0, these are mlxtend's answers.
        "conviction": _numbers(rows, "conviction").fillna(float("inf")),
        "zhangs_metric": (excess / (a * (n - r)).clip(lower=r * (k - a))).fillna(0),
        "jaccard": a / (r + k - a),
        "certainty": (excess / (r * (n - k))).fillna(0),
        "kulczynski": (a / r + a / k) / 2,
    }
    return pandas.DataFrame(frame | _segments(rows, by))


FRAMES = {"rules": rules, "itemsets": itemsets}


def _numbers(rows: list[Row], column: str) -> "pandas.Series":
    import pandas

    return pandas.Series([row[column] for row in rows], dtype=float)


def _sets(rows: list[Row], column: str) -> "pandas.Series":
    import pandas

    return pandas.Series([frozenset(row[column]) for row in rows], dtype=object)


def _segments(rows: list[Row], by: list[str]) -> dict[str, list[object]]:
    return {column: [row[column] for row in rows] for column in by}

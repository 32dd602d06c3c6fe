"""`python -m benchmarks.error_rate`: how often is anything reported where there is nothing?"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import click
import duckdb
import numpy as np
import pandas as pd

import sqlmine
from benchmarks import nulls
from benchmarks.commands import command, print_header, print_row
from benchmarks.workloads import DATA_FOLDER, WORKLOADS

Sets = Callable[[np.random.Generator], Iterator[dict[str, np.ndarray]]]
Runs = dict[str, dict[str, Any]]

NUMBERED = """
SELECT dense_rank() OVER (ORDER BY tid) - 1 AS tid, dense_rank() OVER (ORDER BY item) - 1 AS item
FROM (SELECT DISTINCT tid, item FROM baskets)
ORDER BY ALL
"""
SHUFFLES = {"groceries": 200, "retail": 10, "journey_categories": 10, "online_retail": 10}
COMPARE = {"compare": {"by": "part", "compare": True, "min_support": 0.01, "max_length": 3}}


def real(name: str) -> tuple[np.ndarray, np.ndarray]:
    with duckdb.connect() as db:
        WORKLOADS[name].load(db, DATA_FOLDER)
        lines = db.execute(NUMBERED).df()
    return lines["tid"].to_numpy(), lines["item"].to_numpy()


def shuffles(name: str, chance: np.random.Generator) -> Iterator[dict[str, np.ndarray]]:
    tid, item = real(name)
    while True:
        yield {"tid": tid, "item": (item := nulls.shuffled(chance, tid, item))}


def habits(chance: np.random.Generator) -> Iterator[dict[str, np.ndarray]]:
    while True:
        yield nulls.with_habits(chance)


def by_lot(chance: np.random.Generator) -> Iterator[dict[str, np.ndarray]]:
    tid, item = real("groceries")
    while True:
        yield {"tid": tid, "item": item, "part": chance.integers(3, size=tid.max() + 1)[tid]}


def by_size(chance: np.random.Generator) -> Iterator[dict[str, np.ndarray]]:
    while True:
        parts = [nulls.drawn(chance, 20_000, size, nulls.zipf(100)) for size in (1.5, 3, 9)]
        yield nulls.joined(parts, "part")


def by_popularity(chance: np.random.Generator) -> Iterator[dict[str, np.ndarray]]:
    while True:
        tastes = chance.dirichlet(200 * nulls.zipf(100), 3)
        yield nulls.joined([nulls.drawn(chance, 20_000, 3, own) for own in tastes], "part")


def runs_at(min_support: float, **options: str) -> Runs:
    stated = {"min_support": min_support, "max_length": 3, "significance": 0.05, **options}
    return {
        "first look": options,
        "layered, with negative rules": stated | {"negative": True},
        "holdout": stated | {"holdout": True},
    }


CASES: dict[str, tuple[Sets, int, Runs]] = {
    **{
        name: (partial(shuffles, name), sets, runs_at(WORKLOADS[name].min_support))
        for name, sets in SHUFFLES.items()
    },
    "habits": (habits, 100, runs_at(0.003, customer="customer")),
    "habits_without_customer": (habits, 5, {"first look": {}}),
    "by_lot": (by_lot, 40, COMPARE),
    "by_size": (by_size, 20, COMPARE),
    "by_popularity": (by_popularity, 20, COMPARE),
}


def finds_any(lines: pd.DataFrame, options: dict[str, Any]) -> bool:
    result = sqlmine.mine(lines, transaction="tid", item="item", **options)
    if options.get("compare"):
        return bool(result.contrast_count)
    return bool(result.rule_count or result.negative_rule_count)


@command()
@click.argument("cases", nargs=-1, type=click.Choice(list(CASES)))
def main(cases: tuple[str, ...]) -> None:
    """Mine seeded data that holds no association, and count the sets that give any finding."""
    print_header(["data", "run"], ["sets with a finding"])
    for name in cases or CASES:
        make, sets, runs = CASES[name]
        errors = Counter[str]()
        for _, columns in zip(range(sets), make(np.random.default_rng(0)), strict=False):
            errors.update(run for run in runs if finds_any(pd.DataFrame(columns), runs[run]))
        for run in runs:
            print_row(name, run, f"{errors[run]} of {sets}")


if __name__ == "__main__":
    main()

"""`python -m benchmarks.features`: what each option costs, beside a plain run."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import click
import duckdb

import sqlmine
from benchmarks import quest


class Case(NamedTuple):
    name: str
    source: str
    options: dict[str, Any]


LINES = """
CREATE TABLE lines AS
SELECT tid, item, tid % 500 AS store, tid // 500 AS receipt, 1 + hash(tid) % 9 AS times,
    'The ' || item AS title, 0.5 + item % 20 AS price, tid // 20 AS visitor,
    to_timestamp(tid % 20 * 3600 + item % 600) AS seen
FROM baskets
"""
TREE = "SELECT range AS item, range // 5 AS shelf, range // 50 AS aisle FROM range(50000)"
LONG = {"transaction": "tid", "item": "item", "min_support": 0.0005, "min_confidence": 0.5}
CASES = [
    Case("plain", "lines", LONG),
    Case("composite key", "lines", LONG | {"transaction": ["store", "receipt"]}),
    Case(
        "visits", "lines", LONG | {"transaction": "visitor", "time": "seen", "session_gap": "30m"}
    ),
    Case("list layout", "lists", {"min_support": 0.0005, "min_confidence": 0.5}),
    Case("label", "lines", LONG | {"label": "title"}),
    Case("weight", "lines", LONG | {"weight": "times"}),
    Case("value", "lines", LONG | {"value": "price"}),
    Case("taxonomy, one level", "lines", LONG | {"taxonomy": TREE, "level": "shelf"}),
    Case("500 segments", "lines", LONG | {"by": "store", "min_support": 0.02}),
]


def _time(db: duckdb.DuckDBPyConnection, case: Case, repeats: int) -> tuple[float, sqlmine.Result]:
    runs = []
    for _ in range(repeats):
        started = time.perf_counter()
        result = sqlmine.mine(case.source, db=db, **case.options)
        runs.append(time.perf_counter() - started)
    return min(runs), result


def _as_many(db: duckdb.DuckDBPyConnection, itemsets: int) -> Case:
    """The plain run with the highest threshold that yields at least this many itemsets."""
    options = LONG | {"rules": False}
    while sqlmine.mine("lines", db=db, **options).itemset_count < itemsets:
        options["min_support"] *= 0.7
    [(count,)] = db.sql(
        f"SELECT support_count FROM sqlmine_itemsets ORDER BY 1 DESC LIMIT 1 OFFSET {itemsets - 1}"
    ).fetchall()
    return Case(
        "plain, as many itemsets", "lines", LONG | {"min_support": None, "min_count": count}
    )


def _rows(
    db: duckdb.DuckDBPyConnection, repeats: int
) -> Iterator[tuple[str, float, sqlmine.Result]]:
    for case in CASES:
        seconds, result = _time(db, case, repeats)
        yield case.name, seconds, result
        if result.segments:
            rival = _as_many(db, result.itemset_count)
            yield rival.name, *_time(db, rival, repeats)


@click.command(context_settings={"show_default": True})
@click.option(
    "--rows", type=click.IntRange(min=10_000), default=3_000_000, help="Sparse Quest rows."
)
@click.option("--repeats", type=click.IntRange(min=1), default=2, help="Report the best of these.")
def main(rows: int, repeats: int) -> None:
    """Time each way of reading transactions."""
    click.echo("| run | itemsets | rules | seconds |\n|---|--:|--:|--:|")
    with duckdb.connect() as db:
        quest.generate(db, "sparse", rows=rows, seed=3)
        db.execute(LINES)
        db.execute("CREATE TABLE lists AS SELECT list(item) AS items FROM lines GROUP BY tid")
        for name, seconds, result in _rows(db, repeats):
            click.echo(
                f"| {name} | {result.itemset_count:,} | {result.rule_count:,} | {seconds:.2f} |"
            )


if __name__ == "__main__":
    main()

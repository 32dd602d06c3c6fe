"""`python -m benchmarks.choosing`: the first look, all measures, condensed sets and constraints."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import duckdb

import sqlmine
from benchmarks.commands import command, data_flag, print_header, print_row, repeats_flag
from benchmarks.miners import pyfim
from benchmarks.miners.encode import encode
from benchmarks.miners.store import store_itemsets
from benchmarks.timing import timed
from benchmarks.workloads import WORKLOADS, Workload

CONDENSED = [("mushroom", "closed", 8), ("mushroom", "maximal", 8), ("chess", "maximal", 1279)]
PYFIM_METHODS = ("eclat-o", "fpgrowth-s", "fpgrowth-c")
RARE_SUPPORTS = (0.02, 0.005)


def _mine(db: duckdb.DuckDBPyConnection, repeats: int, **options: Any) -> tuple[float, Any]:
    columns = {"transaction": "tid", "item": "item"}
    return timed(lambda: sqlmine.mine("baskets", db=db, **columns, **options), repeats)


def _first_looks(data: Path, repeats: int) -> None:
    print_header(["workload"], ["seconds", "least count", "rules", "bundles"])
    for name, workload in WORKLOADS.items():
        with duckdb.connect() as db:
            workload.load(db, data)
            seconds, result = _mine(db, repeats)
        found = (f"{n:,}" for n in (result.min_count, result.rule_count, result.bundle_count))
        print_row(name, f"{seconds:.2f}", *found)


def _all_measures(data: Path, repeats: int) -> None:
    click.echo()
    print_header(["workload"], ["plain, s", "all measures, s", "ratio"])
    for name, workload in WORKLOADS.items():
        with duckdb.connect() as db:
            workload.load(db, data)
            options = {"max_consequent": 1, **workload.thresholds}
            plain, _ = _mine(db, repeats, **options)
            full, _ = _mine(db, repeats, measures="all", **options)
        times = f"{plain:.2f}", f"{full:.2f}", f"{full / plain:.1f}"
        print_row(name, *times)


def _condensed(data: Path, repeats: int) -> None:
    click.echo()
    print_header(["workload", "sets"], ["count", "found", "sqlmine, s", "PyFIM, s"])
    for name, kind, count in CONDENSED:
        workload = replace(
            WORKLOADS[name], min_support=(count - 0.5) / WORKLOADS[name].transactions
        )
        with duckdb.connect() as db:
            workload.load(db, data)
            ours, result = _mine(db, repeats, itemsets=kind, min_count=count, rules=False)
            theirs = min(
                _pyfim(db, workload, kind, m, result.itemset_count, repeats) for m in PYFIM_METHODS
            )
        print_row(name, kind, count, f"{result.itemset_count:,}", f"{ours:.1f}", f"{theirs:.2f}")


def _pyfim(
    db: duckdb.DuckDBPyConnection,
    workload: Workload,
    kind: str,
    method: str,
    expected: int,
    repeats: int,
) -> float:
    def run() -> int:
        db.execute("DROP TABLE IF EXISTS codes; DROP TABLE IF EXISTS bench_itemsets")
        data = encode(db, workload)
        sets, counts = pyfim.itemsets(data, method, target=kind[0])
        store_itemsets(db, data, sets, counts)
        return len(counts)

    seconds, found = timed(run, repeats)
    if found != expected:
        raise click.ClickException(f"PyFIM found {found:,} {kind} sets, and sqlmine {expected:,}.")
    return seconds


def _constrained(data: Path, repeats: int) -> None:
    workload = WORKLOADS["journey_categories"]
    options = workload.thresholds
    click.echo()
    print_header([], ["consequent's support", "itemsets searched", "seconds", "speed-up"])
    with duckdb.connect() as db:
        workload.load(db, data)
        everything, result = _mine(db, repeats, **options)
        items = result.items.to_dicts()
        click.echo(f"| any | {result.itemset_count:,} | {everything:.2f} | |")
        for support in RARE_SUPPORTS:
            item = next(item for item in items if item["support"] <= support)
            seconds, result = _mine(db, repeats, consequent=item["item"], **options)
            searched = sum(level.frequent for level in result.levels)
            times = f"{seconds:.2f}", f"{everything / seconds:.1f}x"
            print_row(f"{item['support']:.1%}", f"{searched:,}", *times)


@command()
@data_flag
@repeats_flag(default=3)
def main(data: Path, repeats: int) -> None:
    """Time the options that choose among rules."""
    _first_looks(data, repeats)
    _all_measures(data, repeats)
    _condensed(data, repeats)
    _constrained(data, repeats)


if __name__ == "__main__":
    main()

"""`python -m benchmarks.choosing`: the first look, all measures, condensed sets and constraints."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import duckdb

import sqlmine
from benchmarks.miners import pyfim
from benchmarks.miners.encode import encode
from benchmarks.miners.store import store_itemsets
from benchmarks.report import row
from benchmarks.workloads import DATA_FOLDER, WORKLOADS, Workload

CONDENSED = [("mushroom", "closed", 8), ("mushroom", "maximal", 8), ("chess", "maximal", 1279)]
PYFIM_METHODS = ("eclat-o", "fpgrowth-s", "fpgrowth-c")
RARE_SUPPORTS = (0.02, 0.005)


def timed(work: Callable[[], Any], repeats: int) -> tuple[float, Any]:
    """The best time, and the last outcome. A slow job runs once."""
    best = float("inf")
    for _ in range(repeats):
        started = time.perf_counter()
        outcome = work()
        best = min(best, time.perf_counter() - started)
        if best > 5:
            break
    return best, outcome


def _mine(db: duckdb.DuckDBPyConnection, repeats: int, **options: Any) -> tuple[float, Any]:
    columns = {"transaction": "tid", "item": "item"}
    return timed(lambda: sqlmine.mine("baskets", db=db, **columns, **options), repeats)


def _looks_and_measures(data: Path, repeats: int) -> None:
    click.echo("| workload | first look, s | its floor | plain, s | all measures, s | ratio |")
    click.echo("|---|--:|--:|--:|--:|--:|")
    for name, workload in WORKLOADS.items():
        with duckdb.connect() as db:
            workload.load(db, data)
            look, result = _mine(db, repeats)
            options = {
                "min_support": workload.min_support,
                "min_confidence": workload.min_confidence,
            }
            plain, full = (
                _mine(db, repeats, max_consequent=1, measures=m, **options)[0]
                for m in (None, "all")
            )
        click.echo(
            row(
                name,
                f"{look:.2f}",
                result.min_count,
                f"{plain:.2f}",
                f"{full:.2f}",
                f"{full / plain:.1f}",
            )
        )


def _condensed(data: Path, repeats: int) -> None:
    click.echo(
        "\n| workload | sets | count | found | sqlmine, s | PyFIM, s |\n|---|---|--:|--:|--:|--:|"
    )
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
        click.echo(
            row(name, kind, count, f"{result.itemset_count:,}", f"{ours:.1f}", f"{theirs:.2f}")
        )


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
    options = {"min_support": workload.min_support, "min_confidence": workload.min_confidence}
    click.echo(
        "\n| consequent's support | itemsets searched | seconds | speed-up |\n|--:|--:|--:|--:|"
    )
    with duckdb.connect() as db:
        workload.load(db, data)
        everything, result = _mine(db, repeats, **options)
        items = result.items.to_dicts()
        click.echo(f"| any | {result.itemset_count:,} | {everything:.2f} | |")
        for support in RARE_SUPPORTS:
            item = next(item for item in items if item["support"] <= support)
            seconds, result = _mine(db, repeats, consequent=item["item"], **options)
            searched = sum(level.frequent for level in result.levels)
            click.echo(
                row(
                    f"{item['support']:.1%}",
                    f"{searched:,}",
                    f"{seconds:.2f}",
                    f"{everything / seconds:.1f}x",
                )
            )


@click.command(context_settings={"show_default": True})
@click.option("--data", type=click.Path(path_type=Path), default=DATA_FOLDER)
@click.option("--repeats", type=click.IntRange(min=1), default=3, help="Report the best of these.")
def main(data: Path, repeats: int) -> None:
    """Time the options that choose among rules."""
    _looks_and_measures(data, repeats)
    _condensed(data, repeats)
    _constrained(data, repeats)


if __name__ == "__main__":
    main()

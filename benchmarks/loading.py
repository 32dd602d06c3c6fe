"""Times the loading of a clean CSV file against DuckDB's own read_csv.

Both sides store the rows in a temporary table, with the same threads and settings.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import duckdb

from sqlmine import source
from sqlmine.engines.duckdb import DuckDB
from sqlmine.options import Options
from sqlmine.quoting import Name, quote
from sqlmine.workspace import Workspace, workspace

KEYS = "n // 10 AS order_id, 'product ' || hash(n) % 5000 AS item"
SHAPES = {
    "two columns": KEYS,
    "eight columns": f"""{KEYS},
        'a longer description of ' || hash(n) % 5000 AS description,
        1 + hash(n, 1) % 12 AS quantity,
        TIMESTAMP '2026-01-01' + to_seconds(n // 10) AS sold_at,
        hash(n, 2) % 2000 / 100 AS price,
        hash(n // 10) % 100000 AS customer,
        'country ' || hash(n // 10) % 40 AS country""",
}
TRIAL_ROWS = 1_000_000


def generate(path: Path, columns: str, megabytes: int) -> None:
    def write(rows: int) -> None:
        select = f"SELECT {columns} FROM range({rows}) AS numbers(n)"
        with duckdb.connect() as db:
            db.execute("SET enable_progress_bar = false")
            db.execute(f"COPY ({select}) TO {quote(str(path), 'duckdb')}")

    write(TRIAL_ROWS)
    write(TRIAL_ROWS * megabytes * 10**6 // path.stat().st_size)


def by_sqlmine(work: Workspace, path: Path) -> None:
    source.resolve(work, path, Options(transaction=("order_id",), item="item", min_count=1))


def by_duckdb(db: duckdb.DuckDBPyConnection, path: Path) -> None:
    db.execute(f"CREATE TEMP TABLE lines AS FROM read_csv({quote(str(path), 'duckdb')})")


def seconds(action: Callable[[], None]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measure(path: Path) -> tuple[float, float]:
    with duckdb.connect() as db:
        db.execute("SET preserve_insertion_order = false; SET enable_progress_bar = false")
        theirs = seconds(partial(by_duckdb, db, path))
    with duckdb.connect() as db, workspace(DuckDB(db), Name("sqlmine")) as work:
        return seconds(partial(by_sqlmine, work, path)), theirs


@click.command(help=__doc__)
@click.option("--megabytes", default=1000, show_default=True, help="The size of each file.")
@click.option("--repeats", default=3, show_default=True, help="The best of this many runs counts.")
def main(megabytes: int, repeats: int) -> None:
    click.echo("| file | MB | sqlmine, s | read_csv, s | ratio |\n|---|---|---|---|---|")
    for shape, columns in SHAPES.items():
        with TemporaryDirectory(prefix="sqlmine_") as folder:
            path = Path(folder, "lines.csv")
            generate(path, columns, megabytes)
            ours, theirs = map(min, zip(*(measure(path) for _ in range(repeats)), strict=True))
            size = path.stat().st_size / 10**6
        click.echo(f"| {shape} | {size:,.0f} | {ours:.2f} | {theirs:.2f} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main()

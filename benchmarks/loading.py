"""`python -m benchmarks.loading`: a clean CSV file, beside DuckDB's own read_csv."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import duckdb

from benchmarks.commands import command, print_header, print_row, repeats_flag
from benchmarks.timing import timed
from sqlmine.db import Name, Workspace, open_workspace
from sqlmine.db.duckdb import DuckDB
from sqlmine.db.quoting import quote
from sqlmine.options import Options
from sqlmine.read import read_source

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
    read_source(work, path, Options(transaction=("order_id",), item="item", min_count=1))


def by_duckdb(db: duckdb.DuckDBPyConnection, path: Path) -> None:
    db.execute(f"CREATE TEMP TABLE lines AS FROM read_csv({quote(str(path), 'duckdb')})")


def measure(path: Path) -> tuple[float, float]:
    with duckdb.connect() as db:
        db.execute("SET preserve_insertion_order = false; SET enable_progress_bar = false")
        theirs, _ = timed(partial(by_duckdb, db, path))
    with duckdb.connect() as db, open_workspace(DuckDB(db), Name("sqlmine")) as work:
        ours, _ = timed(partial(by_sqlmine, work, path))
    return ours, theirs


@command()
@click.option("--megabytes", default=1000, help="The size of each file.")
@repeats_flag(default=3)
def main(megabytes: int, repeats: int) -> None:
    """Time both into a temporary table, with the same threads and settings."""
    print_header(["file", "MB", "sqlmine, s", "read_csv, s", "ratio"], [])
    for shape, columns in SHAPES.items():
        with TemporaryDirectory(prefix="sqlmine_") as folder:
            path = Path(folder, "lines.csv")
            generate(path, columns, megabytes)
            ours, theirs = map(min, zip(*(measure(path) for _ in range(repeats)), strict=True))
            size = path.stat().st_size / 10**6
        print_row(shape, f"{size:,.0f}", f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}")


if __name__ == "__main__":
    main()

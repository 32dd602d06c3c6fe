"""`python -m benchmarks.scale`: a DuckDB file far larger than the memory limit, at two sizes."""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import click
import duckdb

from benchmarks import memory, quest
from benchmarks.commands import command, print_header, print_row
from benchmarks.miners import pyfim_numpy, sqlmine
from benchmarks.task import Task
from benchmarks.timing import timed

_RULES = "SELECT antecedent, consequent, support_count, antecedent_count, consequent_count FROM {}"


def _mine(file: Path, memory_limit: str) -> tuple[float, int]:
    with duckdb.connect(file, config={"memory_limit": memory_limit}) as db:
        memory.reset_peak()
        task = Task("quest_sparse", "single_rules", "sqlmine", "auto")
        seconds, _ = timed(lambda: sqlmine.run(db, task))
        return seconds, memory.peak_bytes(os.getpid()) or 0


def _checked_rules(file: Path) -> int:
    """How many rules there are, once PyFIM has found the same ones with all the memory it wants."""
    with duckdb.connect(file) as db:
        db.execute("ALTER TABLE bench_rules RENAME TO ours")
        pyfim_numpy.run(db, Task("quest_sparse", "single_rules", "pyfim_numpy", "eclat-o"))
        ours, theirs = (
            sorted(db.sql(_RULES.format(t)).fetchall()) for t in ("ours", "bench_rules")
        )
    if ours != theirs:
        raise click.ClickException("sqlmine and PyFIM disagree.")
    return len(ours)


@command()
@click.option("--rows", type=click.IntRange(min=10), default=100_000_000)
@click.option("--memory-limit", default="2GB")
def main(rows: int, memory_limit: str) -> None:
    """Mine a tenth of the rows and then all of them, and print Markdown."""
    print_header([], ["rows", "rules, equal to PyFIM's", "seconds", "peak process memory, GB"])
    for size in (rows // 10, rows):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "quest.duckdb")
            with duckdb.connect(file) as db:
                quest.generate(db, "sparse", size, seed=1)
            # A new process, so that its peak is mining's alone.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                seconds, peak = process.submit(_mine, file, memory_limit).result()
            rules = _checked_rules(file)
            print_row(f"{size:,}", f"{rules:,}", f"{seconds:.1f}", f"{peak / 1e9:.2f}")


if __name__ == "__main__":
    main()

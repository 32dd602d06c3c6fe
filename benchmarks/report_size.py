"""`python -m benchmarks.report_size DATA`: the time and size of a report on 1.3 million rules."""

import sys
import tempfile
import timeit
from pathlib import Path

import duckdb

import sqlmine
from benchmarks.commands import print_header, print_row
from benchmarks.workloads import WORKLOADS

REPEATS = 3


def main(data: str) -> None:
    chess = WORKLOADS["chess"]
    with duckdb.connect() as db, tempfile.TemporaryDirectory() as folder:
        chess.load(db, data)
        columns = {"transaction": "tid", "item": "item"}
        result = sqlmine.mine("baskets", db=db, **columns, **chess.thresholds, max_consequent=1)
        path = Path(folder, "report.html")
        seconds = timeit.repeat(lambda: result.report(path), number=1, repeat=REPEATS)
        print_header([], ["rules", "seconds, slowest of three", "MB"])
        megabytes = path.stat().st_size / 1e6
        print_row(f"{result.rule_count:,}", f"{max(seconds):.2f}", f"{megabytes:.1f}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

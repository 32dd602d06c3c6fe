"""`python -m benchmarks.startup`: the fixed costs that small inputs pay."""

import subprocess
import sys
import timeit
from functools import partial

import duckdb

import sqlmine
from benchmarks.commands import print_header, print_row

REPEATS = 10
FIVE_ROWS = "FROM (VALUES (1, 'a'), (1, 'b'), (2, 'a'), (2, 'b'), (2, 'c')) t (tid, item)"
SHOP = "fixtures/shop.csv --transaction order_id --item product --min-support 0.02"
COMMANDS = {
    'python -c "import duckdb"': ["-c", "import duckdb"],
    "sqlmine --help": ["-m", "sqlmine", "--help"],
    "sqlmine mine fixtures/shop.csv ...": ["-m", "sqlmine", "mine", *SHOP.split()],
}


def _five_rows() -> float:
    with duckdb.connect() as db:
        db.execute(f"CREATE TABLE five AS {FIVE_ROWS}")
        mine = partial(sqlmine.mine, "five", db=db, transaction="tid", item="item", min_count=1)
        return timeit.timeit(mine, number=1)


def main() -> None:
    first, *later = (_five_rows() for _ in range(REPEATS + 1))
    seconds = {"Five rows, first call in a process": first, "Five rows, later calls": min(later)}
    for name, arguments in COMMANDS.items():
        run = partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True)
        seconds[f"`{name}`"] = min(timeit.repeat(run, number=1, repeat=REPEATS))
    print_header(["what"], ["ms"])
    for name, taken in seconds.items():
        print_row(name, f"{taken * 1000:.0f}")


if __name__ == "__main__":
    main()

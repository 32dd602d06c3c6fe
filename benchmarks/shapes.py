"""`python -m benchmarks.shapes`: does `auto` choose well, and do threads help, on awkward data?"""

import math
from functools import partial
from typing import Any, NamedTuple

import click
import duckdb

import sqlmine
from benchmarks import quest
from benchmarks.commands import command, print_header, print_row, repeats_flag
from benchmarks.timing import timed

NAMED = ("eclat", "fpgrowth")


class Shape(NamedTuple):
    select: str
    """Gives (tid, item), perhaps from `baskets`: 3 million sparse Quest rows."""
    options: dict[str, Any]


def _chance(*keys: str) -> str:
    """A repeatable number in [0, 1). It is hashed twice, as one hash of two keys correlates."""
    return f"hash(hash({', '.join(keys)})) % 1000000 / 1000000"


SPARSE = {"min_support": 0.0005, "min_confidence": 0.5}
SHAPES = {
    "unsorted rows": Shape("FROM baskets ORDER BY hash(hash(tid, item))", SPARSE),
    "UUID ids": Shape(
        "SELECT CAST(md5(CAST(tid AS TEXT)) AS UUID) AS tid, item FROM baskets", SPARSE
    ),
    "long item names": Shape(
        "SELECT tid, repeat('a long and winding product name ', 4) || item AS item FROM baskets",
        SPARSE,
    ),
    "baskets of thousands": Shape(
        "FROM baskets UNION ALL SELECT -1 - tid, item FROM range(8) a (tid), range(50000) b (item) "
        f"WHERE {_chance('tid', 'item')} < 0.15",
        {"min_support": 0.0002, "min_confidence": 0.5},
    ),
    "a million items": Shape(
        "FROM baskets UNION ALL SELECT range % 290000, 50000 + range % 1000003 FROM range(2000006)",
        SPARSE,
    ),
    "200 dense items": Shape(
        "SELECT tid, item FROM range(50000) a (tid), range(200) b (item) "
        f"WHERE {_chance('tid', 'item')} < 0.1 + 0.5 * pow(item / 200, 3)",
        {"min_support": 0.09, "min_confidence": 0.55},
    ),
}


def _mine(db: duckdb.DuckDBPyConnection, repeats: int, **options: Any) -> tuple[float, Any]:
    mine = partial(sqlmine.mine, "shaped", db=db, transaction="tid", item="item", **options)
    return timed(mine, repeats, slow_seconds=math.inf)


@command()
@click.option("-s", "--shape", "shapes", multiple=True, type=click.Choice(list(SHAPES)))
@repeats_flag(default=2)
def main(shapes: tuple[str, ...], repeats: int) -> None:
    """Time `auto`, on all threads and on one, beside the named algorithms."""
    print_header(["shape"], ["itemsets", "auto", *NAMED, "auto / best", "1 thread / all"])
    with duckdb.connect() as db:
        quest.generate(db, "sparse", rows=3_000_000, seed=2)
        for name in shapes or SHAPES:
            select, options = SHAPES[name]
            db.execute(f"CREATE OR REPLACE TABLE shaped AS {select}")
            auto, result = _mine(db, repeats, **options)
            named = [_mine(db, repeats, algorithm=way, **options) for way in NAMED]
            if any(other.rule_count != result.rule_count for _, other in named):
                raise click.ClickException(f"The algorithms disagree on {name}.")
            db.execute("SET threads = 1")
            alone, _ = _mine(db, 1, **options)
            db.execute("RESET threads")
            times = [seconds for seconds, _ in named]
            cells = [name, f"{result.itemset_count:,}", f"{auto:.2f} ({result.algorithm})"]
            cells += [f"{seconds:.2f}" for seconds in times]
            cells += [f"{auto / min(times):.2f}", f"{alone / auto:.2f}"]
            print_row(*cells)


if __name__ == "__main__":
    main()

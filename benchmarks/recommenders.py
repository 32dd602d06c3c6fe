"""`python -m benchmarks.recommenders`: `top_per_item` beside an exact item-to-item cosine."""

import math
import statistics
from pathlib import Path

import click
import duckdb
import numpy as np
from scipy import sparse

import sqlmine
from benchmarks.commands import command, data_flag, print_header, print_row, repeats_flag
from benchmarks.timing import timed
from benchmarks.workloads import WORKLOADS

NAMES = ("online_retail", "retail", "journey_products", "groceries")
TOP_PER_ITEM, OFFERS, TESTED = 20, 5, 5000
# The first 80% of the baskets train. Of the rest, some of 2 to 50 items each have one hidden.
SPLIT = f"""
CREATE TABLE lines AS
SELECT dense_rank() OVER (ORDER BY tid) - 1 AS tid, dense_rank() OVER (ORDER BY item) - 1 AS item
FROM (SELECT DISTINCT tid, item FROM baskets);
CREATE TABLE train AS FROM lines WHERE tid < 0.8 * (SELECT max(tid) FROM lines);
CREATE TABLE test AS
SELECT *, row_number() OVER (PARTITION BY tid ORDER BY md5(tid || '/' || item)) = 1 AS is_hidden
FROM lines
WHERE tid IN (
    SELECT tid FROM lines WHERE tid > (SELECT max(tid) FROM train)
    GROUP BY tid HAVING count(*) BETWEEN 2 AND 50 ORDER BY md5(tid::TEXT) LIMIT {TESTED}
)
"""
HITS = """
SELECT offered.item IS NOT NULL AS is_hit
FROM test LEFT JOIN sqlmine_recommendations AS offered
    ON offered.transaction_id = test.tid AND offered.item = test.item
WHERE is_hidden ORDER BY tid
"""


def baselines(db: duckdb.DuckDBPyConnection) -> tuple[np.ndarray, np.ndarray]:
    """For each tested basket, whether best sellers hit, and whether the summed cosine does."""
    train, test = (db.execute(f"FROM {name} ORDER BY tid").df() for name in ("train", "test"))
    shape = train.tid.max() + 1, max(train.item.max(), test.item.max()) + 1
    held = sparse.csr_array((np.ones(len(train)), (train.tid, train.item)), shape=shape)
    sales = held.sum(axis=0)
    scaled = held @ sparse.diags_array(1 / np.sqrt(np.maximum(sales, 1)))
    cosines, hits = (scaled.T @ scaled).tocsr(), []
    for _, basket in test.groupby("tid"):
        shown, [hidden] = (basket.item[basket.is_hidden == side] for side in (False, True))
        scores = [sales.copy(), cosines[shown.to_numpy()].sum(axis=0)]
        for score in scores:
            score[shown] = 0
        hits.append([each[hidden] > 0 and (each > each[hidden]).sum() < OFFERS for each in scores])
    return np.array(hits)[:, 0], np.array(hits)[:, 1]


def compare(name: str, data: Path, repeats: int) -> float:
    with duckdb.connect() as db:
        WORKLOADS[name].load(db, data)
        db.execute(SPLIT)
        plain, _ = timed(
            lambda: sqlmine.mine("baskets", db=db, **WORKLOADS[name].thresholds), repeats
        )
        built, _ = timed(lambda: sqlmine.mine("baskets", db=db, top_per_item=TOP_PER_ITEM), repeats)
        result = sqlmine.mine("train", db=db, top_per_item=TOP_PER_ITEM)
        result.recommend("test", where="NOT is_hidden", top=OFFERS)
        ours = db.execute(HITS).df()["is_hit"].to_numpy()
        sellers, cosine = baselines(db)
    error = np.std(ours.astype(float) - cosine) / math.sqrt(len(ours))
    rates = (f"{100 * rate:.1f}" for rate in (sellers.mean(), cosine.mean(), ours.mean(), error))
    ratio = float(ours.mean() / cosine.mean())
    print_row(name, *rates, f"{ratio:.2f}", f"{built:.2f}", f"{built / plain:.1f}")
    return ratio


@command()
@data_flag
@repeats_flag(default=3)
def main(data: Path, repeats: int) -> None:
    """Give the share of hidden items that are among five offers, and the time to build."""
    rates = ["best sellers, %", "cosine, %", "`top_per_item`, %", "standard error", "over cosine"]
    print_header(["workload"], [*rates, "build, s", "over a plain run"])
    ratios = [compare(name, data, repeats) for name in NAMES]
    click.echo(f"\nGeometric mean over the cosine: {statistics.geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    main()

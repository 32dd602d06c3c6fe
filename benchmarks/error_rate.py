"""`python -m benchmarks.error_rate`: how often does `significance` find rules in pure noise?"""

import statistics

import click
import duckdb

import sqlmine
from benchmarks.commands import command, print_header, print_row

# Each item is drawn on its own. The NULL rows keep the empty transactions in N.
NOISE = """
CREATE OR REPLACE TABLE noise AS
SELECT tid, item
FROM range(2000) a (tid), range(20) b (item)
WHERE hash(hash($seed, tid, item)) % 100 < 5 + 2 * item
UNION ALL SELECT range, NULL FROM range(2000)
"""
RUNS = {
    "plain": {},
    "layered": {"significance": 0.05},
    "holdout": {"significance": 0.05, "holdout": True},
}


@command()
@click.option("--sets", type=click.IntRange(min=1), default=200, help="Data sets to try.")
def main(sets: int) -> None:
    """Mine seeded sets of independent items, and count those in which any rule is reported."""
    found: dict[str, list[int]] = {name: [] for name in RUNS}
    with duckdb.connect() as db:
        for seed in range(sets):
            db.execute(NOISE, {"seed": seed})
            for name, options in RUNS.items():
                result = sqlmine.mine("noise", db=db, min_count=20, max_consequent=1, **options)
                found[name].append(result.rule_count)
    print_header(["run"], ["sets with a rule", "median rules"])
    for name, counts in found.items():
        with_any = sum(map(bool, counts))
        print_row(name, f"{with_any} of {sets}", f"{statistics.median(counts):,.0f}")


if __name__ == "__main__":
    main()

"""`python -m benchmarks.warehouses`: sqlmine beside what Spark and PostgreSQL offer alone."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from benchmarks.commands import command, data_flag, print_header, print_row, repeats_flag
from benchmarks.timing import timed
from benchmarks.workloads import WORKLOADS, Workload
from tests.support.engines.servers import start_postgres, start_spark

# Sized for a small server. Every contender runs under the same ones.
POSTGRES_SETTINGS = {"shared_buffers": "1GB", "work_mem": "256MB"}
SPARK_SETTINGS = {"spark.driver.memory": "8g"}

Contender = Callable[[Any, Workload], int]


def sqlmine(warehouse: Any, workload: Workload, **options: int) -> int:
    return int(warehouse.mine(**workload.thresholds, **options).rule_count)


def mllib(warehouse: Any, workload: Workload) -> int:
    from pyspark.ml.fpm import FPGrowth

    spark = warehouse.db
    baskets = spark.sql("SELECT collect_set(item) AS items FROM lines GROUP BY tid").cache()
    miner = FPGrowth(minSupport=workload.min_support, minConfidence=workload.min_confidence)
    model = miner.fit(baskets)
    # Rules read the itemsets twice, and would otherwise mine them twice.
    model.freqItemsets.cache()
    model.associationRules.write.mode("overwrite").saveAsTable("mllib_rules")
    spark.catalog.clearCache()
    return int(spark.table("mllib_rules").count())


def self_join(warehouse: Any, workload: Workload, frequent_pairs_only: str = "") -> int:
    script = (Path(__file__).parent / "sql" / "self_join.sql").read_text("utf-8")
    script = script.format(
        transactions=workload.transactions,
        min_count=workload.min_count(workload.transactions),
        min_confidence=workload.min_confidence,
        frequent_pairs_only=frequent_pairs_only,
    )
    warehouse.run_script(f"DROP TABLE IF EXISTS hand_rules; {script};")
    return int(warehouse.sql("SELECT count(*) AS n FROM hand_rules")[0]["n"])


PRUNED = "JOIN hand_pairs AS pair ON pair.a = a.id AND pair.b = b.id"
RACES: dict[str, tuple[Callable[[], Any], dict[str, Contender]]] = {
    "postgres": (
        partial(start_postgres, **POSTGRES_SETTINGS),
        {
            "sqlmine": partial(sqlmine, max_length=3),
            "self-join": self_join,
            "self-join, pruned by pairs": partial(self_join, frequent_pairs_only=PRUNED),
        },
    ),
    "spark": (
        partial(start_spark, **SPARK_SETTINGS),
        {"sqlmine": partial(sqlmine, max_consequent=1), "MLlib FPGrowth": mllib},
    ),
}


@command()
@click.option("-e", "--engine", "engines", multiple=True, type=click.Choice(list(RACES)))
@click.option(
    "-w",
    "--workload",
    "workloads",
    multiple=True,
    type=click.Choice(list(WORKLOADS)),
    default=["retail", "journey_categories"],
)
@repeats_flag(default=2)
@data_flag
def main(engines: tuple[str, ...], workloads: tuple[str, ...], repeats: int, data: Path) -> None:
    """Time each contender from a table to a table of rules, and print Markdown."""
    print_header(["engine", "workload", "miner"], ["rules", "seconds", "its time / sqlmine's"])
    for engine in engines or RACES:
        start, contenders = RACES[engine]
        with start() as warehouse:
            # An untimed round on a small table warms the JVM and the caches.
            warehouse.load_workload(WORKLOADS["groceries"], data)
            for contender in contenders.values():
                contender(warehouse, WORKLOADS["groceries"])
            for name in workloads:
                warehouse.load_workload(WORKLOADS[name], data)
                race = {
                    miner: timed(partial(contender, warehouse, WORKLOADS[name]), repeats, math.inf)
                    for miner, contender in contenders.items()
                }
                for miner, (seconds, rules) in race.items():
                    ratio = seconds / race["sqlmine"][0]
                    print_row(engine, name, miner, f"{rules:,}", f"{seconds:.1f}", f"{ratio:.1f}x")
                if len({rules for _, rules in race.values()}) > 1:
                    raise click.ClickException(f"The miners disagree on {name}.")


if __name__ == "__main__":
    main()

"""sqlmine needs no glue: it reads the table and writes the results itself."""

import duckdb

import sqlmine
from benchmarks.task import Task


def run(connection: duckdb.DuckDBPyConnection, task: Task) -> None:
    sqlmine.mine(
        "baskets",
        db=connection,
        transaction="tid",
        item="item",
        **task.workload.thresholds,
        max_consequent=1 if task.job == "single_rules" else None,
        rules=task.job != "itemsets",
        algorithm=task.method,
        into="bench",
    )

"""Real engines. SQLMINE_ENGINES lists those to test beside DuckDB, if not the usual three."""

import os

from tests.support.engines.servers import (
    start_clickhouse,
    start_duckdb,
    start_postgres,
    start_spark,
)
from tests.support.engines.spark_cluster import start_spark_cluster
from tests.support.engines.trino import start_trino
from tests.support.engines.zetasql import start_zetasql

USUAL = {"postgres": start_postgres, "spark": start_spark, "clickhouse": start_clickhouse}
# Too large or slow for CI. They run their own tests, and those marked `also_on` them.
FURTHER = {"trino": start_trino, "zetasql": start_zetasql, "spark_cluster": start_spark_cluster}
STARTERS = {"duckdb": start_duckdb, **USUAL, **FURTHER}

NAMED = os.environ.get("SQLMINE_ENGINES")
SWITCHED_ON = {"duckdb", *(USUAL if NAMED is None else filter(None, NAMED.split(",")))}

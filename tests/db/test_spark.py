"""Spark's DataFrames, Spark Connect, and its variables."""

import subprocess
import sys

import sqlmine
from sqlmine.db import Database, Name
from sqlmine.db.quoting import verbatim
from tests.support import RESULTS
from tests.support.names import ODD
from tests.support.results import counts
from tests.support.statements import listening

MINE = {"transaction": "tid", "item": "item", "min_count": 1}


def test_a_spark_dataframe_brings_its_session(spark):
    frame = spark.db.createDataFrame([(1, "A"), (1, "B"), (2, "A")], "tid int, item string")
    tags = set()
    with listening(lambda sql: tags.update(spark.db.getTags())):
        result = sqlmine.mine(frame, max_length=1, **MINE)
    assert (counts(result), tags) == ({"A": 2, "B": 1}, {f"sqlmine-{result.run_id}"})
    assert (spark.tables(), spark.db.getTags()) == (RESULTS, set())
    assert spark.db.conf.get("spark.sql.join.preferSortMergeJoin") == "true"


def test_spark_connect_serves_as_a_session_and_as_a_url(spark):
    spark.load(["AB", "A"])
    program = f"""
import sqlmine
from pyspark.sql import SparkSession
session = SparkSession.builder.remote({spark.url!r}).create()
sqlmine.mine(session.table("lines"), **{MINE})
print(sqlmine.open({spark.url!r}).rules.to_pandas()["confidence"].tolist())
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=600
    )
    assert done.stdout == "[1.0, 0.5]\n", done.stderr
    assert spark.tables() == {"lines"} | RESULTS


def test_spark_substitutes_nothing_in_names_values_or_users_sql(spark):
    spark.db.createDataFrame([[ODD]]).toDF(ODD).createOrReplaceTempView("odd")
    assert spark.sql("SELECT '${y}' AS gone") == [{"gone": ""}]
    with Database(spark.db).engine() as engine:
        name = engine.quoted(Name(ODD))
        terms = {"name": name, "qualified": f"odd.{name}", "value": engine.quoted(ODD)}
        terms["own"] = verbatim(r"""concat('${y}', "${env:y}", r'\${y}', '\${y}')""")
        rows = {"relation": "odd", "terms": terms, "where": None, "numbered_as": None}
        [row] = engine.fetch(engine.select("encode/rows", **rows))
    spark.db.catalog.dropTempView("odd")
    assert list(row.values()) == [ODD, ODD, ODD, r"${y}${env:y}\${y}${y}"]

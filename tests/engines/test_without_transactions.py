"""Spark, ClickHouse and DB-API connections, where nothing can be rolled back."""

import itertools
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from tests.engines.faults import failure_of
from tests.engines.servers import Warehouse
from tests.support import RESULTS, assert_equals_oracle, counts, listening

MINE = {"transaction": "tid", "item": "item", "min_count": 1}


class Cursor:
    """DB-API over a chdb session, whose connection can be lost after some statements."""

    def __init__(self, session, statements_left=float("inf")):
        self.session, self.statements_left = session, statements_left

    def cursor(self):
        return self

    def close(self):
        pass

    def execute(self, sql):
        self.statements_left -= 1
        if self.statements_left < 0:
            raise ConnectionError("connection lost")
        self.table = self.session.query(sql, "ArrowTable")
        self.description = [(name,) for name in self.table.column_names]

    def fetchall(self):
        return [tuple(row.values()) for row in self.table.to_pylist()]


def test_a_db_api_connection_needs_only_its_dialect(clickhouse):
    baskets = ["ABC", "AB", "BC"]
    clickhouse.load(baskets)
    generic = Warehouse(Cursor(clickhouse.db), "clickhouse")
    assert_equals_oracle(generic.mine(min_count=1), baskets, min_count=1)
    assert generic.open().items.to_polars()["item"].to_list() == ["B", "A", "C"]


@pytest.mark.parametrize(
    "db, dialect, message",
    [
        (Cursor(None), None, "Say with dialect"),
        (Cursor(None), "oracle", "dialect must be one of"),
        (Cursor(None), "postgres", "psycopg 3"),
        (42, None, "db must be a connection"),
        (":memory:", "trino", "but db is duckdb"),
    ],
)
def test_an_unusable_db_is_explained(db, dialect, message):
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.mine("lines", db=db, dialect=dialect, **MINE)


def test_after_a_lost_connection_a_run_is_whole_or_plainly_broken(clickhouse):
    clickhouse.load(["AB", "A"])
    outcomes = []
    for statements in itertools.count(0, 3):
        if not outcomes or outcomes[-1] != "old":
            clickhouse.mine(min_count=2)
        flaky = Warehouse(Cursor(clickhouse.db, statements), "clickhouse")
        try:
            flaky.mine(min_count=1, max_length=1)
            break
        except sqlmine.Error as error:
            assert "connection lost" in str(error)
        if "sqlmine_run" in clickhouse.tables():
            stored = clickhouse.open()
            outcomes.append("old" if stored.min_count == 2 else "new")
            assert len(counts(stored)) == len(stored.items.to_dicts()) == 3 - stored.min_count
        else:
            outcomes.append("broken")
            with pytest.raises(sqlmine.Error, match="no complete run"):
                clickhouse.open()
        sqlmine.clean(clickhouse.db)
        assert clickhouse.tables() <= {"lines"} | RESULTS
    assert [outcome for outcome, _ in itertools.groupby(outcomes)] == ["old", "broken"]


@pytest.mark.parametrize(
    "moment, first_wins",
    [("_claims_", False), ("RENAME TABLE", True)],
)
def test_two_runs_with_one_into_never_mix(clickhouse, moment, first_wins):
    clickhouse.load(["AB", "A"])
    rival = []

    class Overtaken(Cursor):
        def execute(self, sql):
            if moment in sql and not rival:
                rival.append(failure_of(lambda: clickhouse.mine(min_count=2, max_length=1)))
            super().execute(sql)

    result = Warehouse(Overtaken(clickhouse.db), "clickhouse").mine(min_count=1, max_length=1)
    assert (rival[0] or "").startswith("Another run is replacing 'sqlmine_run'") == first_wins
    assert counts(result) == {"A": 2, "B": 1}
    assert len(result.items.to_dicts()) == len(result.pairs.to_dicts()) == 2
    assert clickhouse.tables() == {"lines"} | RESULTS


def test_a_claim_holds_only_its_own_into_and_lapses(clickhouse):
    clickhouse.load(["AB"])
    generic = Warehouse(Cursor(clickhouse.db), "clickhouse")
    for into, seconds_ago in {"held": 0, "lapsed": 3601}.items():
        claim = f"sqlmine_tmp_{'0' * 16}_{int(time.time()) - seconds_ago}_claims_{into}_run"
        clickhouse.create(claim, "SELECT 1 AS n")
    with pytest.raises(sqlmine.Error, match=r"If that run is dead, drop 'sqlmine_tmp_.*held_run'"):
        generic.mine(min_count=1, max_length=1, into="held")
    assert generic.mine(min_count=1, max_length=1, into="lapsed").item_count == 2
    # chdb can tell that the claim's run is dead.
    assert clickhouse.mine(min_count=1, max_length=1, into="held").item_count == 2
    assert len(sqlmine.clean(clickhouse.db)) == 2


def test_clean_spares_live_runs_and_users_tables(clickhouse):
    clickhouse.load(["AB"])
    clickhouse.create("sqlmine_tmp_notes", "SELECT 1 AS n")
    dropped = []
    result = clickhouse.mine(
        min_count=1, progress=lambda _: dropped.extend(sqlmine.clean(clickhouse.db, older_than=0))
    )
    assert (dropped, result.rule_count) == ([], 2)
    assert "sqlmine_tmp_notes" in clickhouse.tables()


def test_where_a_run_cannot_be_asked_clean_goes_by_its_age(spark):
    old, young = (f"sqlmine_tmp_{int(time.time() - h * 3600):08x}0badcafe_1_lines" for h in (25, 2))
    for table in (old, young, "lines"):
        spark.create(table, "SELECT 1 AS n")
    assert sqlmine.clean(spark.db, dry_run=True) == sqlmine.clean(spark.db) == [old]
    assert sqlmine.clean(spark.db, "default", older_than=1) == [f"`default`.{young}"]
    assert spark.tables() == {"lines"}


def test_the_command_line_on_a_chdb_folder(clickhouse):
    clickhouse.load(["AB"])
    leftover = "sqlmine_tmp_0123456789abcdef_1_lines"
    clickhouse.create(leftover, "SELECT 1 AS n")
    flags = ["--db", clickhouse.url, "--transaction=tid", "--item=item", "--min-count=1"]
    assert "2 rules" in CliRunner().invoke(main, ["mine", "lines", *flags]).stdout
    assert CliRunner().invoke(main, ["clean", *flags[:2]]).stdout == f"Removed {leftover}\n"


def test_a_spark_dataframe_brings_its_session(spark):
    frame = spark.db.createDataFrame([(1, "A"), (1, "B"), (2, "A")], "tid int, item string")
    tags = set()
    with listening(lambda sql: tags.update(spark.db.getTags())):
        result = sqlmine.mine(frame, max_length=1, **MINE)
    assert (counts(result), tags) == ({"A": 2, "B": 1}, {f"sqlmine-{result.run_id}"})
    assert (spark.tables(), spark.db.getTags()) == (RESULTS, set())
    assert spark.db.conf.get("spark.sql.join.preferSortMergeJoin") == "true"


def test_spark_connect(spark):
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

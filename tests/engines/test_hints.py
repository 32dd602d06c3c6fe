"""Settings only speed a run up: it is right without them, and leaves them as they were."""

from contextlib import closing

import duckdb
import pytest

import sqlmine
from tests.engines.servers import Warehouse
from tests.orders import assert_mines_right, order_lines
from tests.support import assert_equals_oracle, counts, random_baskets

BASKETS = random_baskets(1, transactions=80, items=40, width=4)


def settings(db):
    return db.execute("SELECT name, value FROM duckdb_settings() ORDER BY name").fetchall()


@pytest.mark.parametrize("allowed", [[], ["preserve_insertion_order"]])
def test_a_locked_configuration(db, mine, allowed):
    db.execute(f"SET allowed_configs = {allowed}; SET lock_configuration = true")
    before = settings(db)
    result = mine(BASKETS, min_count=2)
    assert_equals_oracle(result, BASKETS, min_count=2)
    assert result.evaluate("lines").transactions == len(BASKETS)
    assert settings(db) == before


@pytest.mark.skipif(duckdb.__version__ < "2", reason="the optimizer's state cannot be read")
@pytest.mark.parametrize("switch", ["PRAGMA disable_optimizer", "SET enable_optimizer = false"])
def test_a_disabled_optimizer_stays_off(db, mine, switch):
    db.execute(switch)
    before = settings(db)
    assert_equals_oracle(mine(BASKETS, min_count=2), BASKETS, min_count=2)
    assert settings(db) == before


def test_a_postgres_user_who_may_change_no_setting(postgres):
    postgres.load(BASKETS)
    with postgres.db.transaction(force_rollback=True):
        postgres.sql("""
            CREATE ROLE analyst;
            GRANT ALL ON SCHEMA public TO analyst;
            GRANT ALL ON lines TO analyst;
            REVOKE EXECUTE ON FUNCTION set_config FROM PUBLIC;
            SET LOCAL ROLE analyst""")
        assert_equals_oracle(postgres.mine(min_count=2), BASKETS, min_count=2)


def test_backslashes_stay_text_however_postgres_reads_strings(postgres):
    postgres.load([["a\\", "b.c"]])
    with closing(postgres.connect()) as db:
        db.execute("SET standard_conforming_strings = off")
        result = Warehouse(db, "postgres").mine(min_count=1)
        assert [rule["consequent"] for rule in result.find(antecedent="a\\")] == [["b.c"]]


def test_a_spark_session_that_hides_its_settings(spark, monkeypatch):
    def refuse(*arguments):
        raise RuntimeError("CONFIG_NOT_AVAILABLE")

    spark.load(["AB"])
    with monkeypatch.context() as patched:
        for method in ("get", "set"):
            patched.setattr(type(spark.db.conf), method, refuse)
        result = spark.mine(min_count=1, max_length=2)
    assert counts(result) == {"A": 1, "B": 1, "AB": 1}


def test_a_clickhouse_user_who_may_change_no_setting(clickhouse):
    clickhouse.load(["AB"])
    result = clickhouse.mine(min_count=1)
    with closing(type(clickhouse.db)(clickhouse.url.removeprefix("chdb:"))) as reader:
        reader.query("SET readonly = 1")
        assert sqlmine.open(reader).find(antecedent="A") == result.find(antecedent="A") != []


def test_clickhouse_mines_rightly_with_no_hint(clickhouse, monkeypatch):
    monkeypatch.setattr("sqlmine.db.engine.Engine.query_hints", {})
    options = {"transaction": ["tid"], "by": ["Store"], "value": "price", "label": "title"}
    assert_mines_right(clickhouse, order_lines(1), min_count=3, algorithm="eclat", **options)

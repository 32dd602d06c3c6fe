"""Settings only speed a run up: it is right without them, and leaves them as they were."""

from contextlib import closing, suppress
from itertools import pairwise

import duckdb
import pytest

import sqlmine
from tests.support import ALGORITHMS
from tests.support.baskets import random_baskets
from tests.support.engines.warehouse import Warehouse
from tests.support.orders import assert_mines_right, order_lines
from tests.support.results import assert_equals_oracle, counts
from tests.support.statements import listening, running_stage, settings, striking_at

BASKETS = random_baskets(1, transactions=80, items=40, width=4)


@pytest.mark.parametrize("allowed", [[], ["preserve_insertion_order"]])
def test_a_locked_configuration_is_no_obstacle(db, mine, allowed):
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


def test_a_postgres_user_need_not_change_settings(postgres):
    postgres.load(BASKETS)
    with postgres.db.transaction(force_rollback=True):
        postgres.sql("""
            CREATE ROLE guest;
            GRANT ALL ON SCHEMA public TO guest;
            GRANT ALL ON lines TO guest;
            REVOKE EXECUTE ON FUNCTION set_config FROM PUBLIC;
            SET LOCAL ROLE guest""")
        assert_equals_oracle(postgres.mine(min_count=2), BASKETS, min_count=2)


def test_backslashes_stay_text_however_postgres_reads_strings(postgres):
    postgres.load([["a\\", "b.c"]])
    with closing(postgres.connect()) as db:
        db.execute("SET standard_conforming_strings = off")
        result = Warehouse(db, "postgres").mine(min_count=1)
        assert [rule["consequent"] for rule in result.find(antecedent="a\\")] == [["b.c"]]


def test_a_spark_session_may_hide_its_settings(spark, monkeypatch):
    def refuse(*arguments):
        raise RuntimeError("CONFIG_NOT_AVAILABLE")

    spark.load(["AB"])
    with monkeypatch.context() as patched:
        for method in ("get", "set"):
            patched.setattr(type(spark.db.conf), method, refuse)
        result = spark.mine(min_count=1, max_length=2)
    assert counts(result) == {"A": 1, "B": 1, "AB": 1}


def test_a_clickhouse_user_need_not_change_settings(clickhouse):
    clickhouse.load(["AB"])
    result = clickhouse.mine(min_count=1)
    with closing(type(clickhouse.db)(clickhouse.url.removeprefix("chdb:"))) as reader:
        reader.query("SET readonly = 1")
        assert sqlmine.open(reader).find(antecedent="A") == result.find(antecedent="A") != []


def test_clickhouse_mines_rightly_with_no_hint(clickhouse, monkeypatch):
    monkeypatch.setattr("sqlmine.db.engine.Engine.query_hints", {})
    options = {"transaction": ["tid"], "by": ["Store"], "value": "price", "label": "title"}
    assert_mines_right(clickhouse, order_lines(1), min_count=3, algorithm="eclat", **options)


def test_the_callers_settings_come_back(db, mine):
    db.execute("SET SESSION perfect_ht_threshold = 5")
    db.execute("SET enable_progress_bar = true")
    before = settings(db)
    mine("AB", min_count=1)
    assert settings(db) == before


def test_other_connections_never_see_our_settings(db, mine):
    other = db.cursor()
    before, during = settings(other), []
    mine("AB", min_count=1, progress=lambda _: during.append(settings(other)))
    assert during == [before, before]


@pytest.mark.parametrize(
    "setting",
    [
        "default_order = 'desc'",
        "default_null_order = 'nulls_first'",
        "integer_division = true",
        "default_collation = 'nocase'",
        "threads = 1",
    ],
)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_callers_settings_change_no_result(db, mine, setting, algorithm):
    db.execute(f"SET {setting}")
    baskets = random_baskets(1, transactions=60, items=40, width=5)
    options = {"min_support": 0.04, "min_confidence": 0.5}
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)


def test_a_statement_that_aborts_our_transaction_is_the_cause_and_settings_come_back(duck):
    def abort():
        # As an interrupt or a lack of memory does, in the middle of a statement.
        with suppress(duckdb.Error):
            duck.db.execute("SELECT error('stopped')")
        raise KeyboardInterrupt

    duck.create("lines", "SELECT range // 5 AS tid, hash(range) % 300 AS item FROM range(5000)")
    before, seen = settings(duck.db), []
    with listening(lambda _: seen.append((running_stage(), settings(duck.db)))):
        duck.mine(min_count=3)
    # The statements of the search that are the first to run under a changed setting.
    switched = [
        number
        for number, ((_, earlier), (stage, now)) in enumerate(pairwise(seen), 2)
        if stage == "search" and now != earlier
    ]
    assert switched
    for n in switched:
        with pytest.raises(KeyboardInterrupt), striking_at(n, abort):
            duck.mine(min_count=3)
        assert settings(duck.db) == before

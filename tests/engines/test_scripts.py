"""Compiled scripts build the tables that a live run builds."""

import pytest
import sqlglot
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from sqlmine.db.dialect import DIALECTS
from tests.support import AWKWARD, RESULTS, assert_equals_oracle, counts, keyed, sharp_baskets

COLUMNS = {"transaction": "tid", "item": "item"}
SAME_IN_SUMMARY = [
    *("transactions", "min_count", "source", "options", "source_rows", "rows_without_item"),
    *("oversized_transactions", "highest_support", "item_count", "pair_count", "rule_count"),
]


def script(warehouse, **options):
    return sqlmine.compile("lines", dialect=warehouse.dialect, **COLUMNS | options)


def test_a_script_gives_the_live_tables(warehouse):
    baskets = [*sharp_baskets(), *[AWKWARD[:3]] * 3, list("ABCDEFGHIJKL")]
    options = {"min_support": 0.0002, "min_confidence": 0.6, "min_lift": 1.1, "max_length": 4}
    options |= {
        "min_count": 2,
        "max_transaction_size": 11,
        "where": "coalesce(item, '') <> '${x};'",
    }
    warehouse.load(baskets)
    live = warehouse.mine(**options)
    live_tables = {kind: keyed(live, kind) for kind in ("items", "itemsets", "pairs", "rules")}

    warehouse.run_script(script(warehouse, **options))
    compiled = warehouse.open()
    assert compiled.run_id != live.run_id
    assert {kind: keyed(compiled, kind) for kind in live_tables} == live_tables
    assert all(getattr(compiled, name) == getattr(live, name) for name in SAME_IN_SUMMARY)
    assert_equals_oracle(compiled, baskets, **options)
    assert warehouse.tables() == {"lines"} | RESULTS


def test_a_script_runs_again_on_new_data(warehouse):
    sql = script(warehouse, min_support=0.6, max_length=1)
    warehouse.load(["A", "B"])
    warehouse.run_script(sql)
    assert (warehouse.open().itemset_count, warehouse.open().highest_support) == (0, 0.5)
    warehouse.load(["A", "AB"])
    warehouse.run_script(sql)
    assert counts(warehouse.open()) == {"A": 2}


def test_a_script_stops_at_a_users_table(warehouse):
    warehouse.load(["AB"])
    warehouse.create("sqlmine_items", "SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="sqlmine_items"):
        warehouse.run_script(script(warehouse, min_count=1, max_length=1))
    assert warehouse.sql("SELECT * FROM sqlmine_items") == [{"precious": 42}]


def test_a_script_stops_at_colliding_keys(started):
    duckdb = started("duckdb")
    duckdb.load(["AB", "CD"])
    sql = script(duckdb, min_count=1, max_length=2)
    with pytest.raises(sqlmine.Error, match="itemsets share a key"):
        duckdb.run_script(sql.replace("CAST(name_rank AS BIGINT)", "least(name_rank, 3)"))
    assert duckdb.tables() == {"lines"}


def test_a_script_does_not_cast_items_to_an_old_type(postgres):
    postgres.load(["12"])
    postgres.mine(min_count=1)
    postgres.load([[1, 2]])
    with pytest.raises(sqlmine.Error, match="column item has changed"):
        postgres.run_script(script(postgres, min_count=1, max_length=2))


@pytest.mark.parametrize("longest", [1, 2, 3, 6])
def test_scripts_of_any_length(started, longest):
    duckdb, baskets = started("duckdb"), ["ABCDE", "ABCD", "ABC", "BCE", "AAB"]
    options = {"min_count": 1, "max_length": longest, "max_consequent": 3}
    duckdb.load(baskets)
    duckdb.run_script(script(duckdb, **options))
    assert_equals_oracle(duckdb.open(), baskets, **options)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_compiles_to_sql_that_parses_and_repeats(dialect):
    flags = ["--transaction=tid", "--item=item", "--min-support=0.1", "--max-length=4"]
    command = ["compile", "sales.lines", "--dialect", dialect, "--into", "marts.basket", *flags]
    first, second = (CliRunner().invoke(main, command).stdout for _ in range(2))
    assert first == second
    assert "verbatim_" not in first
    assert len(sqlglot.parse(first, read=dialect)) > 30


@pytest.mark.parametrize(
    "source, options, message",
    [
        ("lines", {"max_length": None}, "max_length"),
        ("lines", {"max_length": 500}, "max_length up to 30"),
        ("lines", {"algorithm": "eclat"}, "algorithm=eclat"),
        ("lines", {"max_results": 5}, "max_results"),
        ("lines", {"layout": "basket", "transaction": None, "item": None}, "layout=basket"),
        ("lines", {"layout": "onehot", "item": None}, "layout=onehot"),
        ("lines", {"taxonomy": "tree"}, "taxonomy needs a look"),
        ("lines", {"item": None}, "transaction and item"),
        ("lines", {"dialect": "oracle"}, "dialect must be one of"),
        ("lines.csv", {}, "Load the file"),
        ("sqlmine_pairs", {}, "its own source"),
    ],
)
def test_what_cannot_be_compiled_is_refused_by_name(source, options, message):
    options = COLUMNS | {"dialect": "postgres", "min_count": 1, "max_length": 3} | options
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.compile(source, **options)

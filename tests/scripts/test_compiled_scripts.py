"""Compiled scripts build the tables that a live run builds."""

from functools import partial

import pytest
import sqlglot
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from sqlmine.db.dialect import DIALECTS
from tests import oracle
from tests.support import AWKWARD, RESULTS
from tests.support.baskets import TWINS_AND_A_RARITY, random_baskets, sharp_baskets
from tests.support.orders import COLUMNS, order_lines
from tests.support.results import assert_equals_oracle, assert_tables_equal, counts, keyed

ROLES = {"transaction": "tid", "item": "item"}
SAME_IN_SUMMARY = [
    *("transactions", "min_count", "source", "options", "source_rows", "rows_without_item"),
    *("oversized_transactions", "highest_support", "item_count", "pair_count", "rule_count"),
]
WEIGHTED = {"transaction": ["till", "tid"], "weight": "times", "by": ["Store"], "value": "price"}


def compiled(warehouse, **options):
    return sqlmine.compile("lines", dialect=warehouse.dialect, **ROLES | options)


@pytest.mark.also_on("trino", "spark_cluster")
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

    warehouse.run_script(compiled(warehouse, **options))
    stored = warehouse.open()
    assert stored.run_id != live.run_id
    assert {kind: keyed(stored, kind) for kind in live_tables} == live_tables
    assert all(getattr(stored, name) == getattr(live, name) for name in SAME_IN_SUMMARY)
    assert_equals_oracle(stored, baskets, **options)
    assert warehouse.tables() == {"lines"} | RESULTS


def test_a_script_counts_customers_and_adjusts_for_size(not_spark):
    options = {"min_count": 3, "max_length": 2, "customer": "tid % 7", "min_customers": 4}
    not_spark.load(random_baskets(1, transactions=60, items=12, width=3))
    live = keyed(not_spark.mine(measures="excess_count", **options), "rules")
    not_spark.run_script(compiled(not_spark, measures="excess_count", **options))
    assert keyed(not_spark.open(), "rules") == live != {}


@pytest.mark.also_on("trino", "zetasql")
def test_a_script_runs_again_on_new_data(warehouse):
    sql = compiled(warehouse, min_support=0.6, max_length=1)
    warehouse.load(["A", "B"])
    warehouse.run_script(sql)
    assert (warehouse.open().itemset_count, warehouse.open().highest_support) == (0, 0.5)
    warehouse.load(["A", "AB"])
    warehouse.run_script(sql)
    assert counts(warehouse.open()) == {"A": 2}


@pytest.mark.also_on("trino", "zetasql")
def test_a_script_stops_at_a_users_table(warehouse):
    warehouse.load(["AB"])
    warehouse.create("sqlmine_items", "SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="sqlmine_items"):
        warehouse.run_script(compiled(warehouse, min_count=1, max_length=1))
    assert warehouse.sql("SELECT * FROM sqlmine_items") == [{"precious": 42}]


def test_a_script_does_not_cast_items_to_an_old_type(postgres):
    postgres.load(["12"])
    postgres.mine(min_count=1)
    postgres.load([[1, 2]])
    with pytest.raises(sqlmine.Error, match="column item has changed"):
        postgres.run_script(compiled(postgres, min_count=1, max_length=2))


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("longest", [1, 2, 3, 6])
def test_scripts_of_any_length(duck, longest):
    baskets = ["ABCDE", "ABCD", "ABC", "BCE", "AAB"]
    options = {"min_count": 1, "max_length": longest, "max_consequent": 3}
    duck.load(baskets)
    duck.run_script(compiled(duck, **options))
    assert_equals_oracle(duck.open(), baskets, **options)


@pytest.mark.sweep(quick=2)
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
    options = ROLES | {"dialect": "postgres", "min_count": 1, "max_length": 3} | options
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.compile(source, **options)


def test_a_script_reads_rows_as_a_live_run_does(warehouse):
    rows = order_lines(5)
    options = WEIGHTED | {"label": "title", "min_support": 0.1, "max_length": 2}
    warehouse.load_table("orders", COLUMNS, [[row[column] for column in COLUMNS] for row in rows])
    quoted = options | {"by": '"Store"'}
    warehouse.run_script(
        sqlmine.compile("orders", dialect=warehouse.dialect, item="item", **quoted)
    )
    assert_tables_equal(warehouse.open(), oracle.encoding.tables(rows, options))


def test_a_script_gives_measures_and_prunes(duck):
    options = {"min_count": 3, "max_length": 4, "measures": "all"}
    duck.load(TWINS_AND_A_RARITY)
    columns = {"dialect": "duckdb", "transaction": "tid", "item": "item"}
    duck.run_script(sqlmine.compile("lines", prune_redundant=True, **columns, **options))
    assert_equals_oracle(duck.open(), TWINS_AND_A_RARITY, prune_redundant=True, **options)


@pytest.mark.parametrize("into", ["`my-proj.marts.basket`", "`my-proj`.`marts.basket`"])
def test_bigquery_parts_a_name_inside_backticks(into):
    options = {"transaction": "tid", "item": "item", "min_count": 1, "max_length": 1}
    compiled = partial(sqlmine.compile, "lines", dialect="bigquery", **options)
    ownership_check = compiled(into=into).split(";")[0]
    assert ownership_check == compiled(into="`my-proj`.marts.basket").split(";")[0]
    assert "`my-proj`.`marts`.INFORMATION_SCHEMA" in ownership_check

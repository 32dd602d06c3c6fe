"""Tables, views and SELECTs as sources; users' names and values stay text."""

import logging

import pytest

import sqlmine
from sqlmine.db import Name
from sqlmine.db.quoting import quote
from tests.support import AWKWARD
from tests.support.results import assert_equals_oracle, counts

COLUMNS = {"transaction": "tid", "item": "item", "min_count": 1}


@pytest.mark.parametrize(
    "source",
    [
        "LINES",
        "main.lines",
        "memory.lines",
        'memory.main."lines"',
        "a_view",
        "SELECT * FROM lines;",
        "  with x as (from lines) select * from x -- done",
        "-- today's\nFROM lines",
        "(SELECT * FROM lines)",
    ],
)
def test_any_way_to_name_the_source_serves(db, load, source):
    load(["AB", "A"])
    db.execute("CREATE VIEW a_view AS FROM lines")
    assert counts(sqlmine.mine(source, db=db, **COLUMNS)) == {"A": 2, "B": 1, "AB": 1}


def test_a_random_select_is_read_once(db):
    source = "SELECT range AS tid, 'A' AS item FROM range(5000) WHERE random() < 0.5"
    result = sqlmine.mine(source, db=db, **COLUMNS)
    assert counts(result) == {"A": result.transactions}


def test_filters_apply_before_n_is_counted(mine):
    result = mine(
        "AB AB CZ Z ABCD", min_count=1, where="item <> 'Z' -- why", max_transaction_size=3
    )
    assert (result.transactions, result.oversized_transactions, result.oversized_rows) == (3, 1, 4)
    assert counts(result) == {"A": 2, "B": 2, "C": 1, "AB": 2}


def test_transaction_size_counts_distinct_items(mine):
    assert mine("AAAB ABC", min_count=1, max_transaction_size=2).transactions == 1


@pytest.mark.parametrize(
    "type_, expression",
    [
        ("SMALLINT", "12 - n"),
        ("DATE", "DATE '2026-01-09' - n"),
        ("DECIMAL(5,2)", "n * 4.5"),
        ("UUID", "md5(n::TEXT)"),
        ("ENUM('z', 'y', 'x', 'w')", "['z', 'y', 'x', 'w'][n + 1]"),
    ],
)
def test_items_keep_their_type_and_its_order(db, mine, type_, expression):
    db.execute(
        f"CREATE TABLE lines AS SELECT uuid '{'0' * 32}' AS tid, ({expression})::{type_} AS item "
        "FROM (SELECT range::INTEGER AS n FROM range(4))"
    )
    assert mine(min_count=1).rule_count == 50
    query = (
        "SELECT DISTINCT typeof(antecedent), antecedent = list_sort(antecedent) FROM sqlmine_rules"
    )
    assert db.execute(query).fetchall() == [(f"{type_}[]", True)]


def test_awkward_items_stay_as_they_are(mine):
    baskets = [AWKWARD[start : start + 3] for start in range(len(AWKWARD))] + [["", " a", "a", "A"]]
    assert_equals_oracle(mine(baskets, min_count=1), baskets, min_count=1)


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_names_stay_names(db, name):
    table, column = quote(Name(name), "duckdb"), quote(Name(f"{name}2"), "duckdb")
    db.execute(f"CREATE SCHEMA {table}")
    db.execute(f"CREATE TABLE {table}.{table} AS SELECT 1 AS {table}, 'A' AS {column}")
    place = f"{table}.{table}"
    sqlmine.mine(place, db=db, transaction=name, item=f"{name}2", min_count=1, into=place)
    stored = sqlmine.open(db, place)
    assert counts(stored) == {"A": 1}
    assert (stored.source, stored.options["item"]) == (place, f"{name}2")
    assert db.execute(f"SELECT item FROM {stored.items.name}").fetchall() == [("A",)]


@pytest.mark.parametrize("table", ["counted", "items", "holdings", "transactions"])
def test_the_source_may_use_our_own_names(db, table):
    db.execute(f"CREATE TABLE {table} AS SELECT 'A' AS transaction_id, range AS name FROM range(3)")
    result = sqlmine.mine(table, db=db, transaction="name", item="transaction_id", min_count=1)
    assert counts(result) == {"A": 3}


@pytest.mark.parametrize(
    "source, options, message",
    [
        ("line", {}, "no table or view 'line'. Tables: 'lines'"),
        ("lines", {"item": "iten"}, "no column 'iten'. Columns: 'item', 'tid'"),
        ("SELECT 1 AS tid, 2 AS x", {"item": None}, "--transaction and --item.*'tid', 'x'"),
        ("lines", {"item": "TID"}, "both"),
        ("lines", {"where": "price > 0"}, "price"),
        ("lines", {"layout": "basket", "transaction": None, "item": None}, "is no file"),
        ("SELECT * FROM nowhere", {}, "nowhere"),
        ("a.b.c.d", {}, "not a table name"),
        (42, {}, "cannot read the type int"),
    ],
)
def test_mistakes_name_their_cause(db, load, source, options, message):
    load(["AB"])
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.mine(source, db=db, **COLUMNS | options)


def test_ids_follow_their_collation(db, mine):
    db.execute("CREATE TABLE lines (tid TEXT COLLATE NOCASE, item TEXT)")
    db.execute("INSERT INTO lines VALUES ('a', 'X'), ('A', 'Y')")
    result = mine(min_count=1)
    assert (result.transactions, counts(result)) == (1, {"X": 1, "Y": 1, "XY": 1})


def test_a_select_stays_in_its_own_dialect(warehouse):
    select = {
        "duckdb": "SELECT 1 AS tid, unnest([x * 2 for x in [1, 2]]) AS item",
        "postgres": "SELECT 1 AS tid, 2 ^ generate_series(1, 2) AS item",
        "spark": "SELECT 1 AS tid, item FROM explode(array(1 ^ 3, 4)) AS t (item)",
        "clickhouse": "SELECT 1 AS tid, item FROM system.one ARRAY JOIN range(2, 5, 2) AS item",
    }[warehouse.dialect]
    result = warehouse.mine(select, min_count=1, rules=False, max_length=1)
    assert [row["item"] for row in result.items.to_dicts()] == [2, 4]


@pytest.mark.also_on("trino")
@pytest.mark.parametrize(
    "source, options, message",
    [
        ("line", {}, "no table or view 'line'. Tables: 'lines'"),
        ("lines", {"item": "iten"}, "no column 'iten'. Columns: 'item', 'tid'"),
        ("lines", {"where": "price > 0"}, "price"),
        ("lines", {"into": "nowhere.basket"}, "nowhere"),
    ],
)
def test_mistakes_name_their_cause_on_every_engine(warehouse, source, options, message, caplog):
    caplog.set_level(logging.CRITICAL, "SQLQueryContextLogger")
    warehouse.load(["AB"])
    with pytest.raises(sqlmine.Error, match=message) as raised:
        warehouse.mine(source, min_count=1, **options)
    assert len(str(raised.value).splitlines()) <= 3
    assert warehouse.tables() == {"lines"}

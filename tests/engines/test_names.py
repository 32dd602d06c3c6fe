"""Users' names and values stay text under every option, and items keep their types."""

import os
import subprocess

import duckdb
import pytest

import sqlmine
from sqlmine.quoting import Name, quote
from sqlmine.scripts import compile_dbt
from tests.engines.servers import Warehouse
from tests.engines.test_dbt import start_project

ODD = "'\"`\\;{{ x }}${y}%s\n🍺?$1 sealed_41_"
COLUMNS = {
    "awkward": [f"{ODD}{at}\\" for at in range(5)],
    "ours": ["name", "transaction_id", "select", "key_0", "weight"],
}
SEGMENT_NAMES = [
    *("a", "n", "r", "k", "by_1", "by_0", "name", "segment", "weight", "node", "id", "place"),
    *("priority", "together", "suggested", "left_items", "cells", "stored", "order", "end"),
]
BASKETS = [[0, 1, 2], [0, 1], [0, 1], [2], [0, 2], [1, 0], [2], [0, 1]]
TYPES = {
    "BIGINT": "item - 1",
    "DATE": "DATE '2026-01-09' + CAST(item AS INTEGER)",
    "DECIMAL(5,2)": "item * 4.5 + 1",
    "UUID": "md5(CAST(item AS TEXT))",
    "grade": "CASE item WHEN 0 THEN 'z' WHEN 1 THEN 'y' ELSE 'x' END",
}


@pytest.fixture(params=["duckdb", "postgres", "clickhouse"])
def engine(request, started):
    return started(request.param)


def load(warehouse, table, columns):
    rows = [
        (tid, f"{item}{ODD}", ODD, f"{item}{ODD}{'x' * 300}", 1)
        for tid, basket in enumerate(BASKETS)
        for item in basket
    ]
    types = ("BIGINT", "TEXT", "TEXT", "TEXT", "BIGINT")
    warehouse.load_table(table, dict(zip(columns, types, strict=True)), rows)


@pytest.mark.parametrize("kind", COLUMNS)
def test_columns_in_every_role(engine, kind):
    tid, item, store, title, price = COLUMNS[kind]
    # In chdb's default database, an unknown table's name is tried as a file pattern.
    engine.sql(f"CREATE {engine.schema_word} marts")
    table = quote(Name(ODD if kind == "awkward" else "rules", "marts"), engine.dialect)
    load(engine, table, COLUMNS[kind])
    roles = {"transaction": tid, "item": item, "by": store, "label": title, "value": price}
    result = engine.mine(table, into=table, min_count=5, **roles)
    first, second = (f"{at}{ODD}{'x' * 300}" for at in (0, 1))
    [rule] = result.find(antecedent=first)
    assert (rule["consequent"], rule[store], rule["support_count"]) == ([second], ODD, 5)
    assert result.recommend([first], segment={store: ODD})[0]["item"] == second
    assert result.explain(first, second, segment={store: ODD}).contradicting == [4]
    assert [row[store] for row in result.recommend(table).to_dicts()] == [ODD]
    assert [row[store] for row in result.evaluate(table).rules.to_dicts()] == [ODD, ODD]


def test_segment_columns_may_be_named_like_ours(engine, duck, tmp_path):
    def answers(engine, by):
        columns = dict.fromkeys(["tid", "item", *by], "BIGINT")
        rows = [
            (t, item, *range(2, len(columns))) for t, items in enumerate(BASKETS) for item in items
        ]
        engine.load_table("lines", columns, rows)
        result, segment = engine.mine(by=by, min_count=2), dict(zip(by, rows[0][2:], strict=True))
        result.report(tmp_path / "report.html")
        tables = [result.rules, result.itemsets, result.pairs, result.segments]
        tables += [result.recommend("lines"), result.evaluate("lines").rules]
        found = [result.find(item=0), result.recommend([0], segment=segment)]
        found += [table.to_dicts() for table in tables]
        return [[list(row.values()) for row in rows] for rows in found]

    assert answers(engine, SEGMENT_NAMES) == answers(duck, [f"my_{name}" for name in SEGMENT_NAMES])


@pytest.mark.parametrize("name", ["transaction_id", "rank", "is_fallback", "visit", "new_lift"])
def test_a_segment_column_never_doubles_a_later_tables(duck, name):
    duck.load(BASKETS)
    source = f"SELECT *, 1 AS {name} FROM lines"
    with pytest.raises(sqlmine.Error, match="another column"):
        duck.mine(source, by=name, min_count=1)


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such paths")
def test_paths(tmp_path):
    folder = tmp_path / ODD
    folder.mkdir()
    source = folder / f"{ODD}.csv"
    # DuckDB cannot read Parquet from a path with both a backslash and a wildcard.
    saved = tmp_path / f"{ODD}.parquet".replace("?", "")
    db = tmp_path / f"{ODD}.duckdb".replace("\\", "")
    source.write_text("tid,item\n1,A\n1,B\n")
    result = sqlmine.mine(source, db=db, transaction="tid", item="item", min_count=1)
    assert result.explain("A", "B").both == 1
    result.rules.write(saved)
    result.report(folder / f"{ODD}.html")
    again = sqlmine.mine(saved, layout="list", item="antecedent", min_count=1)
    assert again.transactions == 2
    with pytest.raises(sqlmine.Error, match="backslash"):
        sqlmine.mine(source, db=folder / "shop.duckdb", min_count=1)


def test_dbt_models(tmp_path):
    dbt = start_project(tmp_path)
    path, (tid, item, store, title, _) = tmp_path / "shop.duckdb", COLUMNS["awkward"]
    options = {"transaction": tid, "item": item, "by": store, "label": title}
    options |= {"min_count": 5, "max_length": 2}
    with duckdb.connect(str(path), config={"storage_compatibility_version": "v1.4.0"}) as db:
        load(Warehouse(db, "duckdb"), "lines", COLUMNS["awkward"])
        live = sqlmine.mine("lines", db=db, into="live", **options).rules.to_dicts()
    compile_dbt("ref('orders')", tmp_path / "models", dialect="duckdb", **options)
    built = subprocess.run([dbt, "run"], cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert built.returncode == 0, built.stdout
    assert sqlmine.open(path).rules.to_dicts() == live != []


@pytest.mark.parametrize("kind", COLUMNS)
def test_attributes_and_taxonomy_levels(engine, kind):
    tid, item, store, _, price = COLUMNS[kind]
    load(engine, "cells", COLUMNS[kind])
    wide = sqlmine.mine(
        "cells", db=engine.db, layout="attributes", columns=[item, store], min_count=6
    )
    assert {row["item"] for row in wide.items.to_dicts()} == {f"{store}={ODD}", f"{item}=0{ODD}"}
    found = sqlmine.guha("cells", db=engine.db, antecedent=[item], succedent=[store], p=1, base=6)
    assert len(found.hypotheses.to_dicts()) == 1
    engine.load_table("lineage", {item: "TEXT", price: "TEXT"}, [(f"0{ODD}", ODD)])
    grouped = engine.mine(
        "cells", transaction=tid, item=item, taxonomy="lineage", level=[price], min_count=6
    )
    assert [row["item"] for row in grouped.items.to_dicts()] == [f"{price}={ODD}"]


def test_a_script_into_an_awkward_schema(engine):
    tid, item, store, title, _ = COLUMNS["awkward"]
    odd = quote(Name(ODD), engine.dialect)
    place, options = f"{odd}.{odd}", {"min_count": 5, "max_length": 2}
    engine.sql(f"CREATE {engine.schema_word} {odd}")
    try:
        load(engine, place, COLUMNS["awkward"])
        options |= {"transaction": tid, "item": item, "by": store, "label": title, "into": place}
        live = engine.mine(place, **options).rules.to_dicts()
        engine.run_script(sqlmine.compile(place, dialect=engine.dialect, **options))
        assert engine.open(place).rules.to_dicts() == live != []
        assert sqlmine.clean(engine.db, odd) == []
    finally:
        engine.drop_schema(odd)


@pytest.mark.parametrize("kind", TYPES)
def test_items_of_other_types(transactional, kind):
    transactional.load(BASKETS)
    transactional.sql("DROP TYPE IF EXISTS grade")
    transactional.sql("CREATE TYPE grade AS ENUM ('z', 'y', 'x')")
    transactional.create("typed", f"SELECT tid, CAST({TYPES[kind]} AS {kind}) AS item FROM lines")
    result = transactional.mine("typed", min_count=5, value="1", itemsets="closed")
    first, second = (row["item"] for row in result.items.to_dicts())
    assert result.recommend([first])[0]["item"] == second
    assert result.explain(first, second).contradicting == [4]
    assert [rule["consequent"] for rule in result.find(antecedent=[first])] == [[second]]
    assert [row["item"] for row in result.recommend("typed").to_dicts()] == [second]
    steered = transactional.mine("typed", top=1, consequent=[second])
    assert [rule["antecedent"] for rule in steered.rules.to_dicts()] == [[first]]

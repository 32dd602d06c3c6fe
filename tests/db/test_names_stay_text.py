"""Users' names and values stay text under every option, and items keep their types."""

import os

import pytest
from jinja2 import Template

import sqlmine
from sqlmine.db import Name
from sqlmine.db.quoting import quote
from sqlmine.scripts import compile_dbt
from tests.support import AWKWARD
from tests.support.names import BASKETS, COLUMN_NAMES, LONG, ODD, PLAIN, ROLES, load_awkward
from tests.support.results import assert_equals_oracle

SEGMENT_NAMES = [
    *("a", "n", "r", "k", "by_1", "by_0", "name", "segment", "weight", "node", "id", "place"),
    *("priority", "together", "suggested", "left_items", "cells", "stored", "order", "end"),
]
TYPES = {
    "BIGINT": "item - 1",
    "DATE": "DATE '2026-01-09' + CAST(item AS INTEGER)",
    "DECIMAL(5,2)": "item * 4.5 + 1",
    "UUID": "md5(CAST(item AS TEXT))",
    "grade": "CASE item WHEN 0 THEN 'z' WHEN 1 THEN 'y' ELSE 'x' END",
}


@pytest.mark.parametrize("kind", COLUMN_NAMES)
def test_any_column_name_serves_in_every_role(not_spark, kind):
    tid, item, store, title, price = COLUMN_NAMES[kind]
    # In chdb's default database, an unknown table's name is tried as a file pattern.
    not_spark.sql(f"CREATE {not_spark.schema_word} marts")
    table = quote(Name(ODD if kind == "awkward" else "rules", "marts"), not_spark.dialect)
    load_awkward(not_spark, table, COLUMN_NAMES[kind])
    roles = {"transaction": tid, "item": item, "by": store, "label": title, "value": price}
    result = not_spark.mine(table, into=table, min_count=5, **roles)
    first, second = (f"{at}{ODD}{LONG}" for at in (0, 1))
    [rule] = result.find(antecedent=first)
    assert (rule["consequent"], rule[store], rule["support_count"]) == ([second], ODD, 5)
    assert result.recommend([first], segment={store: ODD})[0]["item"] == second
    assert result.explain(first, second, segment={store: ODD}).contradicting == [4]
    assert [row[store] for row in result.recommend(table).to_dicts()] == [ODD]
    assert [row[store] for row in result.evaluate(table).rules.to_dicts()] == [ODD, ODD]


def test_segment_columns_may_be_named_like_ours(not_spark, duck, tmp_path):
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
        return [[list((row | {"run_id": 0}).values()) for row in rows] for rows in found]

    assert answers(not_spark, SEGMENT_NAMES) == answers(
        duck, [f"my_{name}" for name in SEGMENT_NAMES]
    )


@pytest.mark.parametrize("name", ["transaction_id", "rank", "is_fallback", "visit", "new_lift"])
def test_a_segment_column_never_doubles_a_later_tables(duck, name):
    duck.load(BASKETS)
    source = f"SELECT *, 1 AS {name} FROM lines"
    with pytest.raises(sqlmine.Error, match="another column"):
        duck.mine(source, by=name, min_count=1)


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such paths")
def test_any_path_serves(tmp_path):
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


@pytest.mark.parametrize("kind", COLUMN_NAMES)
def test_any_name_serves_for_attributes_and_taxonomy_levels(not_spark, kind):
    tid, item, store, _, price = COLUMN_NAMES[kind]
    load_awkward(not_spark, "cells", COLUMN_NAMES[kind])
    wide = sqlmine.mine(
        "cells", db=not_spark.db, layout="attributes", columns=[item, store], min_count=6
    )
    assert {row["item"] for row in wide.items.to_dicts()} == {f"{store}={ODD}", f"{item}=0{ODD}"}
    found = sqlmine.guha(
        "cells", db=not_spark.db, antecedent=[item], succedent=[store], p=1, base=6
    )
    assert len(found.hypotheses.to_dicts()) == 1
    not_spark.load_table("lineage", {item: "TEXT", price: "TEXT"}, [(f"0{ODD}", ODD)])
    grouped = not_spark.mine(
        "cells", transaction=tid, item=item, taxonomy="lineage", level=[price], min_count=6
    )
    assert [row["item"] for row in grouped.items.to_dicts()] == [f"{price}={ODD}"]


def test_a_script_writes_into_an_awkward_schema(not_spark):
    tid, item, store, title, _ = COLUMN_NAMES["awkward"]
    odd = quote(Name(ODD), not_spark.dialect)
    # ClickHouse's limit counts both names, and three bytes for each sign in them.
    place = quote(Name(ODD.removesuffix(" verbatim_41_"), ODD), not_spark.dialect)
    options = {"min_count": 5, "max_length": 2}
    not_spark.sql(f"CREATE {not_spark.schema_word} {odd}")
    try:
        load_awkward(not_spark, place, COLUMN_NAMES["awkward"])
        options |= {"transaction": tid, "item": item, "by": store, "label": title, "into": place}
        live = not_spark.mine(place, **options).rules.to_dicts()
        not_spark.run_script(sqlmine.compile(place, dialect=not_spark.dialect, **options))
        assert not_spark.open(place).rules.to_dicts() == live != []
        assert sqlmine.clean(not_spark.db, odd) == []
    finally:
        not_spark.drop_schema(odd)


@pytest.mark.parametrize("warehouse", ["spark"], indirect=True)
def test_awkward_and_long_columns_live_in_a_script_and_in_models(warehouse, tmp_path):
    columns = [f"{name}{LONG}" for name in COLUMN_NAMES["awkward"]]
    load_awkward(warehouse, "lines", columns)
    options = dict(zip(ROLES[:4], columns, strict=False)) | {"min_count": 5, "max_length": 2}
    result = warehouse.mine(**options)
    first, second = (f"{at}{ODD}{LONG}" for at in (0, 1))
    [rule] = result.find(antecedent=first)
    assert (rule["consequent"], rule[columns[2]], rule["support_count"]) == ([second], ODD, 5)
    assert result.recommend([first], segment={columns[2]: ODD})[0]["item"] == second
    live = result.rules.to_dicts()

    warehouse.run_script(sqlmine.compile("lines", dialect="spark", into="script", **options))
    for file in compile_dbt("lines", tmp_path, dialect="databricks", into="model", **options)[:-1]:
        warehouse.create(
            file.stem, Template(file.read_text()).render(ref=str, config=lambda **_: "")
        )
    for into in ("script", "model"):
        assert warehouse.open(into).rules.to_dicts() == live


@pytest.mark.parametrize("dialect", ["spark", "databricks"], ids="for {}".format)
def test_no_variable_is_left_in_scripts_and_models(tmp_path, dialect):
    tid, item, store, *_ = COLUMN_NAMES["awkward"]
    options = PLAIN | {"transaction": tid, "item": item, "by": store, "dialect": dialect}
    options["where"] = "`${y}` <> '${y}'"
    texts = [file.read_text() for file in compile_dbt("orders", tmp_path, **options)]
    texts.append(sqlmine.compile("`${y}`.`${y}`", into="`${y}`.`${y}`", **options))
    assert not [text for text in texts if "${" in text]
    assert sum(r"IDENTIFIER('`$\{y}`') <> '$\{y}'" in text for text in texts) == 2


@pytest.mark.parametrize("kind", TYPES)
def test_items_of_any_type_serve_in_every_call(transactional, kind):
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
    transactional.run_script(
        sqlmine.compile("typed", dialect=transactional.dialect, into="script", **PLAIN)
    )
    assert [row["item"] for row in transactional.open("script").items.to_dicts(2)] == [
        first,
        second,
    ]


@pytest.mark.parametrize("table", ["known", "ranked", "matches", "new_lines"])
def test_baskets_may_be_named_like_a_step_of_ours(not_spark, table):
    not_spark.load(["AB", "AB", "A"], table)
    select = not_spark.mine(table, min_count=2).recommend_sql(table)
    assert [(row["transaction_id"], row["item"]) for row in not_spark.sql(select)] == [(2, "B")]


@pytest.mark.also_on("trino", "zetasql")
def test_users_text_stays_text(warehouse):
    # Spark's catalog takes only plain names for tables, but any for columns.
    column, own_name = "it's; a ${x} {{ y }} %s", "name"
    baskets = [AWKWARD[start : start + 2] for start in range(len(AWKWARD))]
    warehouse.load([*baskets, ["left ${out}"]])
    select = (
        f"SELECT tid AS {own_name}, item AS {quote(Name(column), warehouse.dialect)} FROM lines"
    )
    result = warehouse.mine(
        f"{select}; -- done",
        transaction=own_name,
        item=column,
        where=f"name < {len(baskets)}",
        min_count=1,
    )
    assert_equals_oracle(result, baskets, min_count=1)
    assert warehouse.open().options["item"] == column

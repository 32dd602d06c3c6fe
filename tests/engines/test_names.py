"""Users' names and values stay text under every option, and items keep their types."""

import os
import subprocess

import duckdb
import pytest
from click.testing import CliRunner
from jinja2 import Template

import sqlmine
from sqlmine.cli import main
from sqlmine.db import Database, Name
from sqlmine.db.quoting import quote, verbatim
from sqlmine.scripts import compile_dbt
from tests.engines.servers import Warehouse
from tests.engines.test_dbt import start_project

ODD = "'\"`\\;{{ x }}${y}%s\r\n🍺?$1 verbatim_41_"
LONG = "w" * 300
COLUMNS = {
    "awkward": [f"{ODD}{at}\\" for at in range(5)],
    "ours": ["name", "transaction_id", "select", "key_0", "weight"],
}
ROLES = ("transaction", "item", "by", "label", "value")
PLAIN = {"transaction": "tid", "item": "item", "min_count": 1, "max_length": 2}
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
        (tid, f"{item}{ODD}", ODD, f"{item}{ODD}{LONG}", 1)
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
    first, second = (f"{at}{ODD}{LONG}" for at in (0, 1))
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
        return [[list((row | {"run_id": 0}).values()) for row in rows] for rows in found]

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
    # ClickHouse's limit counts both names, and three bytes for each sign in them.
    place = quote(Name(ODD.removesuffix(" verbatim_41_"), ODD), engine.dialect)
    options = {"min_count": 5, "max_length": 2}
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


def test_names_of_300_characters_on_duckdb(duck):
    columns = [f"{LONG}{at}" for at in range(5)]
    duck.sql(f"CREATE SCHEMA {LONG}")
    load(duck, place := f"{LONG}.{LONG}", columns)
    options = dict(zip(ROLES, columns, strict=True)) | {"into": place, "max_length": 2}
    live = duck.mine(place, min_count=5, **options)
    assert live.rules.name == f"{place}_rules"
    assert [row[columns[2]] for row in live.recommend(place).to_dicts()] == [ODD]
    rules = live.rules.to_dicts()
    duck.run_script(sqlmine.compile(place, dialect="duckdb", min_count=5, **options))
    assert duck.open(place).rules.to_dicts() == rules != []


def test_long_columns_on_clickhouse_and_an_into_that_only_some_tables_fit(clickhouse):
    columns = [f"{LONG}{at}" for at in range(5)]
    load(clickhouse, "lines", columns)
    options = dict(zip(ROLES, columns, strict=True)) | {"min_count": 5, "max_length": 2}
    assert [row[columns[2]] for row in clickhouse.mine(**options).rules.to_dicts()] == [ODD, ODD]
    before = clickhouse.tables()
    [limit] = clickhouse.sql("SELECT getMaxTableNameLengthForDatabase(currentDatabase()) AS most")
    for into in (LONG, LONG[: limit["most"] - len("_items")]):
        with pytest.raises(sqlmine.Error, match="into may be too long"):
            clickhouse.mine(into=into, **options)
        assert clickhouse.tables() == before


TOO_LONG = {
    "table": lambda w, _: w.mine(LONG, min_count=1),
    "schema": lambda w, _: w.mine(f"{LONG}.lines", min_count=1),
    "segment": lambda w, _: w.mine(LONG[:63], min_count=1, by=f"1 AS {LONG}"),
    "into": lambda w, _: w.mine(LONG[:63], min_count=1, into=LONG, progress=pytest.fail),
    "into's schema": lambda w, _: w.mine(LONG[:63], min_count=1, into=f"{LONG}.basket"),
    "open": lambda w, _: w.open(LONG),
    "clean": lambda w, _: sqlmine.clean(w.db, LONG),
    "script": lambda w, _: sqlmine.compile("lines", dialect="postgres", into=LONG, **PLAIN),
    "dbt": lambda w, folder: compile_dbt("a", folder, dialect="postgres", into=LONG[:60], **PLAIN),
}


@pytest.mark.parametrize("use", TOO_LONG)
def test_postgres_never_cuts_a_name(postgres, tmp_path, use):
    postgres.load(BASKETS, LONG[:63])
    with pytest.raises(sqlmine.Error, match="over this engine's 63 bytes"):
        TOO_LONG[use](postgres, tmp_path)
    assert postgres.tables() == {LONG[:63]}


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such paths")
def test_a_long_path_works_and_a_name_past_the_file_systems_limit_is_refused(tmp_path):
    folder = tmp_path / LONG[:150] / LONG[:150]
    folder.mkdir(parents=True)
    source, db, saved = (folder / f"{LONG[:240]}.{end}" for end in ("csv", "duckdb", "parquet"))
    source.write_text("tid,item\n1,A\n1,B\n")
    result = sqlmine.mine(source, db=db, **PLAIN)
    result.rules.write(saved)
    assert sqlmine.mine(saved, layout="list", item="antecedent", min_count=1).transactions == 2
    command = ["mine", str(source), f"--output={folder / LONG}.csv"]
    assert "File name too long" in CliRunner().invoke(main, command).stderr
    for refused in (
        lambda: sqlmine.mine(folder / f"{LONG}.csv", **PLAIN),
        lambda: sqlmine.mine(source, db=folder / f"{LONG}.duckdb", **PLAIN),
        lambda: result.rules.write(folder / f"{LONG}.csv"),
        lambda: result.report(folder / f"{LONG}.html"),
        lambda: compile_dbt("orders", folder / LONG, dialect="duckdb", **PLAIN),
        lambda: compile_dbt("orders", folder, dialect="duckdb", into=LONG, **PLAIN),
    ):
        with pytest.raises(sqlmine.Error, match="File name too long"):
            refused()
    assert {*folder.iterdir()} == {source, db, saved}


@pytest.mark.parametrize("address", [f"{LONG}.duckdb", f"chdb:{LONG}"], ids=["file", "folder"])
def test_no_database_has_a_name_past_the_file_systems_limit(clickhouse, address):
    with pytest.raises(sqlmine.Error, match="There is no"):
        sqlmine.open(address)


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


@pytest.mark.parametrize("warehouse", ["spark"], indirect=True)
def test_awkward_and_long_columns_live_in_a_script_and_in_models(warehouse, tmp_path):
    columns = [f"{name}{LONG}" for name in COLUMNS["awkward"]]
    load(warehouse, "lines", columns)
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
    tid, item, store, *_ = COLUMNS["awkward"]
    options = PLAIN | {"transaction": tid, "item": item, "by": store, "dialect": dialect}
    options["where"] = "`${y}` <> '${y}'"
    texts = [file.read_text() for file in compile_dbt("orders", tmp_path, **options)]
    texts.append(sqlmine.compile("`${y}`.`${y}`", into="`${y}`.`${y}`", **options))
    assert not [text for text in texts if "${" in text]
    assert sum(r"IDENTIFIER('`$\{y}`') <> '$\{y}'" in text for text in texts) == 2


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
    transactional.run_script(
        sqlmine.compile("typed", dialect=transactional.dialect, into="script", **PLAIN)
    )
    assert [row["item"] for row in transactional.open("script").items.to_dicts(2)] == [
        first,
        second,
    ]


@pytest.mark.parametrize("table", ["known", "ranked", "matches", "new_lines"])
def test_a_view_of_baskets_that_are_named_like_a_step_of_ours(engine, table):
    engine.load(["AB", "AB", "A"], table)
    select = engine.mine(table, min_count=2).recommend_sql(table)
    assert [(row["transaction_id"], row["item"]) for row in engine.sql(select)] == [(2, "B")]

"""A long name works or is refused. It is never cut."""

import os

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from sqlmine.scripts import compile_dbt
from tests.support.names import BASKETS, LONG, ODD, PLAIN, ROLES, load_awkward


def test_duckdb_takes_names_of_300_characters(duck):
    columns = [f"{LONG}{at}" for at in range(5)]
    duck.sql(f"CREATE SCHEMA {LONG}")
    load_awkward(duck, place := f"{LONG}.{LONG}", columns)
    options = dict(zip(ROLES, columns, strict=True)) | {"into": place, "max_length": 2}
    live = duck.mine(place, min_count=5, **options)
    assert live.rules.name == f"{place}_rules"
    assert [row[columns[2]] for row in live.recommend(place).to_dicts()] == [ODD]
    rules = live.rules.to_dicts()
    duck.run_script(sqlmine.compile(place, dialect="duckdb", min_count=5, **options))
    assert duck.open(place).rules.to_dicts() == rules != []


def test_clickhouse_takes_long_columns_and_refuses_an_into_that_only_some_tables_fit(clickhouse):
    columns = [f"{LONG}{at}" for at in range(5)]
    load_awkward(clickhouse, "lines", columns)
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

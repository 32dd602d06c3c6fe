"""The models build under dbt-duckdb."""

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from sqlmine.scripts import compile_dbt
from tests.support import RESULTS
from tests.support.baskets import sharp_baskets
from tests.support.names import COLUMN_NAMES, load_awkward
from tests.support.results import assert_equals_oracle

OPTIONS = {"transaction": "tid", "item": "item", "min_count": 2, "max_length": 3}


def test_dbt_build_gives_the_live_tables(dbt):
    baskets = sharp_baskets()
    with dbt.opened() as duck:
        duck.load([*baskets, *[["{{ 1 }} {% x %} {#"]] * 2])

    options = OPTIONS | {
        "min_confidence": 0.6,
        "where": "coalesce(item, '') <> '{{ 1 }} {% x %} {#'",
    }
    for into, source in {"basket": "ref('orders')", "till": "source('till', 'lines')"}.items():
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        command = ["compile", source, "--dialect=duckdb", f"--into={into}", *flags]
        assert CliRunner().invoke(main, [*command, f"--dbt={dbt.models}"]).exit_code == 0
    built = dbt.run("build")

    assert built.returncode == 0, built.stdout
    assert "PASS not_null_basket_rules_lift" in built.stdout
    assert "PASS unique_basket_step_" in built.stdout
    for into in ("basket", "till"):
        assert_equals_oracle(sqlmine.open(dbt.database, into), baskets, **options)


def test_a_night_with_no_rows_holds_back_the_results(dbt):
    with dbt.opened() as duck:
        duck.load(["AB"])
    options = OPTIONS | {"where": "tid < 0", "max_length": 1}
    sqlmine.compile_dbt("orders", dbt.models, dialect="duckdb", **options)
    built = dbt.run("run")
    assert "the source has no transactions" in built.stdout
    with dbt.opened() as duck:
        assert not duck.tables() & RESULTS


def test_compiling_again_removes_stale_models_and_spares_the_users(tmp_path):
    sqlmine.compile_dbt("orders", tmp_path, dialect="postgres", **OPTIONS | {"max_length": 5})
    mine = tmp_path / "sqlmine_steps" / "mine.sql"
    mine.write_text("SELECT 1")
    files = sqlmine.compile_dbt("orders", tmp_path, dialect="postgres", **OPTIONS)
    assert set(tmp_path.rglob("*.*")) == {*files, mine}

    (tmp_path / "sqlmine_rules.sql").write_text("SELECT 1")
    with pytest.raises(sqlmine.Error, match="sqlmine did not write it"):
        sqlmine.compile_dbt("orders", tmp_path, dialect="postgres", **OPTIONS)


@pytest.mark.parametrize(
    "source, into, message",
    [("SELECT 1", "basket", r"ref\('model'\)"), ("orders", "../basket", "names models")],
)
def test_what_dbt_cannot_name_is_refused(tmp_path, source, into, message):
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.compile_dbt(source, tmp_path, dialect="duckdb", into=into, **OPTIONS)


def test_awkward_names_survive_dbt(dbt):
    tid, item, store, title, _ = COLUMN_NAMES["awkward"]
    options = {"transaction": tid, "item": item, "by": store, "label": title}
    options |= {"min_count": 5, "max_length": 2}
    with dbt.opened() as duck:
        load_awkward(duck, "lines", COLUMN_NAMES["awkward"])
        live = sqlmine.mine("lines", db=duck.db, into="live", **options).rules.to_dicts()
    compile_dbt("ref('orders')", dbt.models, dialect="duckdb", **options)
    built = dbt.run("run")
    assert built.returncode == 0, built.stdout
    assert sqlmine.open(dbt.database).rules.to_dicts() == live != []

"""The models build under dbt-duckdb."""

import os
import shutil
import subprocess

import duckdb
import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from tests.conftest import missing
from tests.engines.servers import Warehouse
from tests.support import RESULTS, assert_equals_oracle, sharp_baskets

OPTIONS = {"transaction": "tid", "item": "item", "min_count": 2, "max_length": 3}
PROJECT = {
    "dbt_project.yml": "name: shop\nprofile: shop\nflags: {send_anonymous_usage_stats: false}",
    "profiles.yml": "shop: {target: dev, outputs: {dev: {type: duckdb, path: shop.duckdb}}}",
    "models/sources.yml": "sources: [{name: till, schema: main, tables: [{name: lines}]}]",
    "models/orders.sql": "SELECT * FROM {{ source('till', 'lines') }}",
}


def start_project(folder):
    """Write an empty dbt project, and return the command that builds it."""
    dbt = os.environ.get("SQLMINE_DBT") or shutil.which("dbt")
    if not dbt:
        missing("dbt is not installed: put dbt-duckdb's dbt on PATH, or name it in SQLMINE_DBT")
    (folder / "models").mkdir()
    for name, text in PROJECT.items():
        (folder / name).write_text(text)
    return dbt


def test_dbt_build_gives_the_live_tables(tmp_path):
    dbt = start_project(tmp_path)
    baskets, path = sharp_baskets(), tmp_path / "shop.duckdb"
    # dbt may bring an older DuckDB than ours.
    with duckdb.connect(str(path), config={"storage_compatibility_version": "v1.4.0"}) as db:
        Warehouse(db, "duckdb").load([*baskets, *[["{{ 1 }} {% x %} {#"]] * 2])

    options = OPTIONS | {
        "min_confidence": 0.6,
        "where": "coalesce(item, '') <> '{{ 1 }} {% x %} {#'",
    }
    for into, source in {"basket": "ref('orders')", "till": "source('till', 'lines')"}.items():
        flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        command = ["compile", source, "--dialect=duckdb", f"--into={into}", *flags]
        assert CliRunner().invoke(main, [*command, f"--dbt={tmp_path}/models"]).exit_code == 0
    built = subprocess.run(
        [dbt, "build"], cwd=tmp_path, capture_output=True, text=True, timeout=600
    )

    assert built.returncode == 0, built.stdout
    assert "PASS not_null_basket_rules_lift" in built.stdout
    assert "PASS unique_basket_step_" in built.stdout
    for into in ("basket", "till"):
        assert_equals_oracle(sqlmine.open(path, into), baskets, **options)


def test_a_night_with_no_rows_holds_back_the_results(tmp_path):
    dbt, path = start_project(tmp_path), tmp_path / "shop.duckdb"
    with duckdb.connect(str(path), config={"storage_compatibility_version": "v1.4.0"}) as db:
        Warehouse(db, "duckdb").load(["AB"])
    options = OPTIONS | {"where": "tid < 0", "max_length": 1}
    sqlmine.compile_dbt("orders", tmp_path / "models", dialect="duckdb", **options)
    built = subprocess.run([dbt, "run"], cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert "the source has no transactions" in built.stdout
    with duckdb.connect(str(path)) as db:
        assert not Warehouse(db, "duckdb").tables() & RESULTS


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

"""No file that a run reads is overwritten, and a call that fails changes nothing."""

import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main

SHOP = "order_id,item\n1,A\n1,B\n2,A\n"
FILES = {"shop.csv": SHOP, "carts.csv": SHOP, "tree.csv": "item,shelf\nA,x\nB,y\n"}
STORED = ["--db", "shop.duckdb"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)
    yield tmp_path
    assert {name: (tmp_path / name).read_text() for name in FILES} == FILES


def run(*words):
    return CliRunner().invoke(main, words)


@pytest.mark.parametrize(
    "source", ["shop.csv", "sho*.csv", "SELECT * FROM 'shop.csv'", "recent", "FROM recent"]
)
@pytest.mark.parametrize("target", ["shop.csv", "tree.csv", "link.csv"])
def test_no_writer_replaces_what_the_run_read(folder, monkeypatch, source, target):
    Path("link.csv").symlink_to("shop.csv")
    with duckdb.connect("shop.duckdb") as db:
        db.execute("CREATE VIEW sales AS FROM 'shop.csv'; CREATE VIEW recent AS FROM sales")
    result = sqlmine.mine(source, db="shop.duckdb", taxonomy="tree.csv", min_count=1)
    for write in (result.rules.write, result.save_found, result.recommend("carts.csv").write):
        with pytest.raises(sqlmine.Error, match="would overwrite"):
            write(target)
    assert "would overwrite" in run("rules", *STORED, "--output", target).stderr
    assert "would overwrite" in run("evaluate", "carts.csv", *STORED, "--output", target).stderr
    monkeypatch.chdir(folder.parent)
    with pytest.raises(sqlmine.Error, match="would overwrite"):
        result.items.write(folder / target)


def test_recommendations_do_not_replace_the_baskets():
    result = sqlmine.mine("shop.csv", min_count=1)
    for table in (result.recommend("carts.csv"), result.evaluate("carts.csv").rules):
        with pytest.raises(sqlmine.Error, match="would overwrite"):
            table.write("carts.csv")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/stdin to be a link")
def test_a_file_on_standard_input_is_the_source_too():
    with Path("shop.csv").open() as piped:
        command = [sys.executable, "-m", "sqlmine", "mine", "-", "--output", "shop.csv"]
        refused = subprocess.run(command, stdin=piped, capture_output=True, text=True)
    assert "would overwrite" in refused.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_a_private_file_stays_private():
    Path("rules.csv").touch(0o600)
    sqlmine.mine("shop.csv", min_count=1).rules.write("rules.csv")
    assert Path("rules.csv").stat().st_mode & 0o777 == 0o600


def test_a_command_whose_output_fails_keeps_the_earlier_tables():
    result = sqlmine.mine("shop.csv", db="shop.duckdb", min_count=1)
    result.recommend("carts.csv")
    no_xml = "SELECT 1 AS tid, unnest(['a', chr(1)]) AS item"
    assert run("mine", no_xml, *STORED, "--min-count=1", "--output=rules.pmml").exit_code == 1
    assert run("recommend", no_xml, *STORED, "--output=offers.pmml").exit_code == 1
    assert sqlmine.open("shop.duckdb").run_id == result.run_id
    with duckdb.connect("shop.duckdb") as db:
        assert db.sql("SELECT item FROM sqlmine_recommendations").fetchall() == [("B",)]

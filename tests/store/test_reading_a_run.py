"""What Python sees of a run, now or later."""

import dataclasses
import logging
import subprocess
import sys

import duckdb
import pytest

import sqlmine
from tests.support.results import counts


def test_open_gives_the_same_result(db, mine):
    result = mine("ABC AB", min_count=1, min_confidence=0.6, into="basket", algorithm="apriori")
    assert sqlmine.open(db, "basket") == result
    assert (result.format_version, result.algorithm, result.source) == (2, "apriori", "lines")
    assert result.options["min_confidence"] == 0.6
    assert result.tables["rules"] == result.rules.name == "basket_rules"
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.transactions = 0


def test_levels_count_candidates_and_pruning(mine):
    # AB and AC make the candidate ABC, which falls because BC is not frequent.
    result = mine("AB AB AC AC B B B C C C", min_count=2, algorithm="apriori")
    levels = [
        (level.size, level.candidates, level.pruned, level.frequent) for level in result.levels
    ]
    assert levels == [(1, 3, 0, 3), (2, 3, 0, 2), (3, 1, 1, 0)]


def test_a_database_file_is_not_kept_locked(tmp_path):
    path = tmp_path / "shop.duckdb"
    with duckdb.connect(str(path)) as db:
        db.execute("CREATE TABLE lines AS SELECT 1 AS tid, 'A' AS item")
    result = sqlmine.mine("lines", db=path, transaction="tid", item="item", min_count=1)
    subprocess.run(
        [sys.executable, "-c", f"import duckdb; duckdb.connect({str(path)!r})"], check=True
    )
    assert counts(result) == counts(sqlmine.open(path)) == {"A": 1}


def test_a_mistyped_database_is_not_created(tmp_path):
    with pytest.raises(sqlmine.Error, match="no database file"):
        sqlmine.mine("lines", db=tmp_path / "typo.duckdb", transaction="a", item="b", min_count=1)
    assert not list(tmp_path.iterdir())


def test_the_default_database_stays_open_for_sql():
    result = sqlmine.mine(
        "SELECT 1 AS tid, 'A' AS item", transaction="tid", item="item", min_count=1
    )
    assert result.db.execute("SELECT item FROM sqlmine_items").fetchall() == [("A",)]


def test_frames_come_best_first(mine):
    result = mine("AB AB A C", min_count=1)
    assert result.rules.to_arrow()["antecedent"].to_pylist() == [["B"], ["A"]]
    assert result.itemsets.to_pandas(limit=1)["support_count"].tolist() == [3]
    assert result.items.to_polars()["item"].to_list() == ["A", "B", "C"]


def test_without_rules_the_rule_table_is_empty(mine):
    mine("AB", min_count=1)
    assert mine(min_count=1, rules=False).rules.to_dicts() == []


def test_a_replaced_result_says_so(mine):
    old = mine("AB", min_count=1)
    mine("CD", min_count=1)
    with pytest.raises(sqlmine.Error, match="later run has replaced"):
        old.rules.to_dicts()


def test_open_lists_the_runs_that_exist(db, mine):
    mine("AB", min_count=1, into="basket")
    with pytest.raises(sqlmine.Error, match=r"no complete run 'baskets'\. Runs: 'basket'"):
        sqlmine.open(db, "baskets")


def test_a_newer_format_is_refused(db, mine):
    mine("AB", min_count=1)
    db.execute("UPDATE sqlmine_run SET format_version = 99")
    with pytest.raises(sqlmine.Error, match="format version 99"):
        sqlmine.open(db)


def test_the_log_replays_the_run(mine, load, db, caplog):
    load(["ABC", "AB"])
    with caplog.at_level(logging.DEBUG, "sqlmine.sql"):
        result = mine(min_count=1)
    statements = [record.getMessage() for record in caplog.records]
    db.execute("DROP TABLE sqlmine_rules")
    for statement in statements:
        db.execute(statement)
    assert len(result.rules.to_dicts()) == 12


@pytest.mark.parametrize("name", ["data.csv", ""])
def test_results_are_never_stored_in_a_database_that_vanishes(shop, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data.csv").write_text("a,b\n1,2\n")
    with pytest.raises(sqlmine.Error, match="is not one"):
        sqlmine.mine(shop, db=name, transaction="order_id", item="product", min_count=500)


def test_a_run_opens_while_others_read_the_file(shop, tmp_path):
    path = str(tmp_path / "shop.duckdb")
    sqlmine.mine(shop, db=path, transaction="order_id", item="product", min_count=500)
    program = f"import sqlmine; print(sqlmine.open({path!r}).items.to_dicts()[0]['item'])"
    with duckdb.connect(path, read_only=True):
        assert subprocess.check_output([sys.executable, "-c", program], text=True) == "milk\n"

"""Saved files hold the run's numbers, and its names as text."""

import csv
import json

import duckdb
import pytest

import sqlmine
from sqlmine import export
from sqlmine.db import Database
from sqlmine.export import xlsx
from tests.support.saved import models, sheet

NAMES = ["=1+1", "007", "<r>&</r>", 'a"b', "http://example.invalid", "two\nlines\t", "🍺"]


def itemsets_in(model):
    names = {item.get("id"): item.get("value") for item in model.findall("{*}Item")}
    return {
        itemset.get("id"): [names[member.get("itemRef")] for member in itemset]
        for itemset in model.findall("{*}Itemset")
    }


def test_files_hold_the_exact_rules(mine, db, tmp_path):
    result = mine([["=1+1", 'say "hi", all'], ["=1+1"], ["x"]], min_count=1)
    for ending in ("csv", "json", "jsonl", "parquet"):
        result.rules.write(tmp_path / f"it's.{ending}")

    with (tmp_path / "it's.csv").open() as file:
        row = next(csv.DictReader(file))
    assert [json.loads(row[side]) for side in ("antecedent", "consequent")] == [
        ['say "hi", all'],
        ["=1+1"],
    ]

    rows = json.loads((tmp_path / "it's.json").read_text(), parse_constant=pytest.fail)
    assert [row["conviction"] for row in rows] == ["Infinity", 4 / 3]
    assert [json.loads(line) for line in (tmp_path / "it's.jsonl").read_text().splitlines()] == rows

    stored = db.execute("FROM read_parquet(?)", [str(tmp_path / "it's.parquet")]).fetchall()
    assert stored == [tuple(row.values()) for row in result.rules.to_dicts()]


def test_a_lone_item_is_no_formula_in_csv(mine, tmp_path):
    mine([["=1+1", "-5", "a"]], min_count=1).items.write(tmp_path / "items.csv")
    with (tmp_path / "items.csv").open() as file:
        assert {row["item"] for row in csv.DictReader(file)} == {"'=1+1", "-5", "a"}


def test_writing_a_file_touches_no_other(mine, tmp_path):
    for name in ("rules.csv", "tmp_rules.csv"):
        (tmp_path / name).write_text("precious")
    mine("AB", min_count=1).rules.write(tmp_path / "rules.csv")
    assert {path.name: path.read_text()[:8] for path in tmp_path.iterdir()} == {
        "rules.csv": "antecede",
        "tmp_rules.csv": "precious",
    }


def test_huge_integers_stay_apart_in_parquet(db, mine, tmp_path):
    db.execute(f"CREATE TABLE lines AS SELECT 1 AS tid, unnest([{2**70}, {2**70 + 1}]) AS item")
    mine(min_count=1).items.write(tmp_path / "items.parquet")
    stored = db.execute(f"SELECT item FROM '{tmp_path}/items.parquet'").fetchall()
    assert stored == [(str(2**70),), (str(2**70 + 1),)]


def test_segments_stay_text_in_a_spreadsheet(mine, tmp_path):
    result = mine("AB", min_count=1, by="'=1+1' AS shop")
    result.rules.write(tmp_path / "rules.csv")
    assert (tmp_path / "rules.csv").read_text().endswith(",'=1+1\n")


def test_names_are_text_cells(mine, tmp_path):
    mine([NAMES], min_count=1, max_length=1).items.write(tmp_path / "items.xlsx")
    assert sheet(tmp_path / "items.xlsx")[1:] == [[name, 1, 1] for name in sorted(NAMES)]


def test_a_sheet_of_rules(mine, tmp_path):
    result = mine([["a,b", "c", "d"], ["e"]], min_count=1, consequent="d", by="'=x' AS shop")
    result.rules.write(tmp_path / "rules.xlsx")
    header, *rows = sheet(tmp_path / "rules.xlsx")
    last = dict(zip(header, rows[-1], strict=True))
    expected = {"antecedent": '"a,b", c', "lift": 2, "conviction": "Infinity", "shop": "=x"}
    assert len(rows) == 3 and expected.items() <= last.items()


def test_what_excel_cannot_hold_is_refused_and_the_old_file_stays(mine, tmp_path, monkeypatch):
    (path := tmp_path / "items.xlsx").write_text("old")
    with pytest.raises(sqlmine.Error, match="32,767 characters"):
        mine([["x" * 40_000]], min_count=1).items.write(path)
    monkeypatch.setattr(xlsx, "MAX_ROWS", 1)
    with pytest.raises(sqlmine.Error, match="there are 2"):
        mine("AB", min_count=1).items.write(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_any_select_keeps_ids_as_text_and_infinities_signed(tmp_path):
    select = "SELECT '=A1' AS transaction_id, 9007199254740993 AS item, '-inf'::DOUBLE AS score"
    with Database(None).engine() as engine:
        for ending in ("xlsx", "csv", "jsonl"):
            with export.output_for(tmp_path / f"out.{ending}") as output:
                export.write(engine, select, ["transaction_id", "item"], output, [])
    assert sheet(tmp_path / "out.xlsx")[1] == ["=A1", "9007199254740993", "-Infinity"]
    assert "'=A1" in (tmp_path / "out.csv").read_text()
    assert json.loads((tmp_path / "out.jsonl").read_text())["score"] == "-Infinity"


def test_pmml_holds_the_rules(mine, tmp_path):
    result = mine([NAMES, NAMES[:3], ["x"]], min_count=1, max_length=3, min_confidence=0.6)
    result.rules.write(tmp_path / "rules.pmml")
    [model] = models(tmp_path / "rules.pmml")
    itemsets, measures = itemsets_in(model), ("support", "confidence", "lift", "leverage")
    written = [
        {side: itemsets[rule.get(side)] for side in ("antecedent", "consequent")}
        | {name: float(rule.get(name)) for name in measures}
        for rule in model.findall("{*}AssociationRule")
    ]
    assert written == [{key: rule[key] for key in written[0]} for rule in result.rules.to_dicts()]
    assert (model.get("numberOfTransactions"), model.get("minimumConfidence")) == ("3", "0.6")
    assert int(model.get("numberOfRules")) == result.rule_count


def test_pmml_has_a_model_for_each_segment(mine, tmp_path):
    result = mine("AB AB C", min_count=1, by="CASE WHEN tid < 2 THEN 'north' END AS Store")
    result.itemsets.write(tmp_path / "itemsets.pmml")
    assert [
        (model.get("modelName"), model.get("numberOfTransactions"), [*itemsets_in(model).values()])
        for model in models(tmp_path / "itemsets.pmml")
    ] == [("Store = north", "2", [["A"], ["B"], ["A", "B"]]), ("Store is NULL", "1", [["C"]])]


def test_no_rules_make_valid_files(mine, tmp_path):
    rules = mine("A", min_count=1).rules
    rules.write(tmp_path / "none.pmml")
    rules.write(tmp_path / "none.xlsx")
    assert models(tmp_path / "none.pmml")[0].get("numberOfRules") == "0"
    assert len(sheet(tmp_path / "none.xlsx")) == 1


def test_what_pmml_cannot_hold_is_refused(mine, tmp_path):
    result = mine([["bell\a", "b"]], min_count=1)
    with pytest.raises(sqlmine.Error, match="XML cannot hold"):
        result.rules.write(tmp_path / "rules.pmml")
    with pytest.raises(sqlmine.Error, match="rules or itemsets"):
        result.pairs.write(tmp_path / "pairs.pmml")
    assert not list(tmp_path.iterdir())


def test_the_database_is_not_overwritten(shop, tmp_path):
    path = tmp_path / "shop.pmml"
    with duckdb.connect(path) as db, pytest.raises(sqlmine.Error, match="is the database"):
        sqlmine.mine(shop, db=db, min_support=0.1).rules.write(path)

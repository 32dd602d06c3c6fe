"""What a report holds, how it is saved, and the notebook's view."""

import json
import sys

import pytest

import sqlmine
from sqlmine.report import payload, selection
from tests.support.saved import data_of, models, sheet

CARTS = ["abc", "abc", "ab", "de", "ab", "ac", "bcd"]
COLUMNS = {"tid": "BIGINT", "item": "TEXT", "Store": "TEXT"}
ROWS = [
    (tid, item, "north" if tid < 4 else None) for tid, basket in enumerate(CARTS) for item in basket
]


def sides_in(data, segment):
    return [[[data["names"][i] for i in side] for side in rule[:2]] for rule in segment["rules"]]


def sides_of(rules):
    return [[list(map(str, rule[side])) for side in ("antecedent", "consequent")] for rule in rules]


def test_a_large_run_gives_its_best_and_commonest_rules(mine, tmp_path, monkeypatch):
    monkeypatch.setattr(selection, "MOST_RULES", 8)
    monkeypatch.setattr(selection, "MOST_PAIRS", 2)
    result = mine("ABC DE DE DE D E", min_count=1)
    data = data_of(result, tmp_path)
    [segment] = data["segments"]
    best = sides_of(result.rules.to_dicts(limit=6))
    assert sides_in(data, segment) == [*best, [["D"], ["E"]], [["E"], ["D"]]]
    assert "8 of the run's 14 rules: the 6 best by lift, and the 2 of" in segment["scope"]
    assert (len(segment["pairs"]), segment["pairFloor"]) == (2, 2)


def test_long_names_make_for_fewer_rules_and_no_larger_file(mine, tmp_path, monkeypatch):
    monkeypatch.setattr(payload, "MOST_BYTES", 20_000)
    result = mine([[f"{i}{end * 500}" for end in "ab"] for i in range(50)], min_count=1)
    data = data_of(result, tmp_path)
    [segment] = data["segments"]
    assert len(json.dumps(data, separators=(",", ":"))) <= 20_000
    assert f"holds {len(segment['rules'])} of the run's 100 rules" in segment["scope"]


@pytest.mark.parametrize(
    ("item", "names"),
    [
        ("i", ["0", "1"]),
        ("i = 1", ["false", "true"]),
        ("DATE '2026-01-01' + i::INT", ["2026-01-01", "2026-01-02"]),
    ],
)
def test_items_of_any_type_become_text(item, names, tmp_path):
    result = sqlmine.mine(f"SELECT 1 AS order_id, {item} AS item FROM range(2) t(i)", min_count=1)
    assert data_of(result, tmp_path)["names"] == names


def test_only_the_largest_segments_are_shown(mine, tmp_path, monkeypatch):
    monkeypatch.setattr(selection, "MOST_SEGMENTS", 1)
    data = data_of(mine("AB CD CD", min_count=1, by="tid > 0 AS late"), tmp_path)
    assert [segment["name"] for segment in data["segments"]] == ["late = true"]
    assert "largest segments" in (tmp_path / "report.html").read_text()


def test_the_database_is_not_overwritten(shop, tmp_path):
    result = sqlmine.mine(shop, db=tmp_path / "shop.duckdb", min_support=0.1)
    (tmp_path / "link.html").symlink_to(tmp_path / "shop.duckdb")
    for name, why in ("shop.duckdb", "end its name in .html"), ("link.html", "is the database"):
        with pytest.raises(sqlmine.Error, match=why):
            result.report(tmp_path / name)
    assert result.items.to_dicts()


def test_a_failure_leaves_the_old_report(mine, db, tmp_path):
    (tmp_path / "report.html").write_text("old")
    result = mine("AB", min_count=1)
    db.execute("DROP TABLE sqlmine_pairs")
    with pytest.raises(sqlmine.Error):
        result.report(tmp_path / "report.html")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_only_the_report_needs_plotly(mine, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "plotly", None)
    result = mine([["<b>", "x"]], min_count=1)
    with pytest.raises(sqlmine.Error, match=r"\[report\] extra"):
        result.report(tmp_path / "report.html")
    shown = result._repr_html_()
    assert "2 rules" in shown and "&lt;b&gt;" in shown and "<b>" not in shown


def test_a_notebook_shows_the_summary_after_the_connection_closes(mine, db):
    result = mine("AB", min_count=1)
    db.close()
    assert "2 rules" in result._repr_html_()


def test_a_report_holds_no_text_from_the_users_sql_and_no_folder(tmp_path):
    (folder := tmp_path / "secret_folder").mkdir()
    lines = "secret title,,\ntid,item,day\n1,A,2026-03-02\n1,B,2026-03-02\n"
    (folder / "shop.csv").write_text(lines)
    (folder / "tree.csv").write_text("item,shelf\nA,x\nB,y\n")
    where = "item NOT IN ('secret@example.com', $$secret$$) AND day >= '2026-03-01' -- secret"
    options = {"by": "item = 'secret' AS odd", "weight": "1 + (item = 'secret')::INT"}
    options |= {"transaction": "tid", "item": "item", "taxonomy": folder / "tree.csv"}
    result = sqlmine.mine(folder / "shop.csv", where=where, min_count=1, **options)
    result.report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text().partition("<script")[0]
    assert "secret" not in page
    assert "2026-03-01" in page and "tree.csv" in page


def test_reports_and_files_equal_duckdbs(warehouse, duck, tmp_path, monkeypatch):
    monkeypatch.setattr(selection, "MOST_RULES", 16)
    for engine in warehouse, duck:
        engine.load_table("lines", COLUMNS, ROWS)
    for options in {}, {"by": "Store"}:
        outputs = []
        for engine in warehouse, duck:
            result = engine.mine(min_count=1, **options)
            result.rules.write(tmp_path / "rules.pmml")
            result.items.write(tmp_path / "items.xlsx")
            sizes = [model.attrib for model in models(tmp_path / "rules.pmml")]
            items = sorted(sheet(tmp_path / "items.xlsx")[1:], key=str)
            outputs.append((data_of(result, tmp_path), sizes, items))
        assert outputs[0] == outputs[1]

"""Explaining one rule, and finding some among many."""

import json

import pytest
from scipy.stats import binomtest

import sqlmine
from sqlmine.use.explain import Parent

BASKETS = ["ABC", "ABC", "ABC", "AB", "AC", "A", "BC", "C", "D", "D"]


def assert_explains_right(result):
    rule = result.explain(["A", "B"], "C", examples=2)
    assert (rule.both, rule.only_antecedent, rule.only_consequent, rule.neither) == (3, 1, 3, 3)
    assert rule.parents == [Parent(["B"], 4 / 5), Parent(["A"], 4 / 6)]
    return rule


def test_a_rule_with_its_evidence(mine):
    rule = assert_explains_right(mine(BASKETS, top=9))
    assert (rule.supporting, rule.contradicting) == ([0, 1], [3])
    assert rule.interval == pytest.approx(tuple(binomtest(3, 4).proportion_ci(method="wilson")))
    assert str(rule) == (
        "Of the 4 transactions with A and B, 3 (75.0%) also have C: 1.25 times the 60.0% among all."
    )


def test_without_the_source_the_stored_counts_serve(db, load):
    load(BASKETS)
    result = sqlmine.mine("FROM lines", db=db, min_count=3)
    assert assert_explains_right(result).supporting is None
    assert result.explain("A", "C", "FROM lines WHERE tid > 3").contradicting == [5]
    with pytest.raises(sqlmine.Error, match="Give the source"):
        sqlmine.mine("FROM lines", db=db, min_count=4).explain(["A", "B"], "C")


def test_the_stored_counts_serve_once_the_source_is_gone(db, mine, tmp_path):
    result = mine(BASKETS, min_count=3)
    db.execute(f"COPY lines TO '{tmp_path}/lines.csv'; DROP TABLE lines")
    assert assert_explains_right(result).supporting is None
    with pytest.raises(sqlmine.Error, match="no table or view 'lines'"):
        result.explain("A", "C", where="tid > 3")
    result = sqlmine.mine(tmp_path / "lines.csv", db=db, min_count=3)
    (tmp_path / "lines.csv").unlink()
    assert assert_explains_right(result).supporting is None


def test_a_filter_is_not_ignored_for_want_of_the_source(db, load):
    load(BASKETS)
    with pytest.raises(sqlmine.Error, match="where needs the transactions"):
        sqlmine.mine("FROM lines", db=db, min_count=3).explain("A", "C", where="tid > 3")


def test_codes_name_labelled_items(db):
    db.execute(
        "CREATE TABLE sold AS FROM (VALUES (1, 7, 'A*'), (1, 8, 'AB'), (1, 9, '7')) t (o, c, l)"
    )
    result = sqlmine.mine("sold", db=db, transaction="o", item="c", label="l", min_count=1)
    assert result.explain(8, 9).consequent == ["7"]
    assert result.find(antecedent=8) == result.find(antecedent="AB")
    assert result.find(antecedent=7) == result.find(antecedent=9) != result.find(antecedent=r"A\*")


def test_the_runs_filter_weights_and_segment_apply(mine):
    result = mine(BASKETS, min_count=1, by="tid % 2 AS odd", weight="1 + tid", where="tid < 6")
    rule = result.explain("A", "C", segment={"odd": 1})
    assert (rule.both, rule.only_antecedent, rule.contradicting) == (2, 4 + 6, [3, 5])
    assert result.explain("A", "C", segment={"odd": 1}, where="tid > 1").neither == 0


@pytest.mark.parametrize(
    "sides, message",
    [(("A", "A"), "no item in both"), (("A", "c"), "no item 'c' there. Items: 'C'")],
)
def test_mistakes_name_their_cause(mine, sides, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine(BASKETS, min_count=1).explain(*sides)


def found(result, **filters):
    return [
        "".join([*rule["antecedent"], ">", *rule["consequent"]]) for rule in result.find(**filters)
    ]


def test_filters_find_the_right_rules(mine, tmp_path):
    result = mine(BASKETS, min_count=3)
    assert found(result, item=["A", "B"], consequent="C", sort="confidence") == [
        "AB>C",
        "B>AC",
        "A>BC",
    ]
    assert found(result, antecedent="B", min_confidence=0.8, where="support_count = 4") == [
        "B>A",
        "B>C",
    ]
    assert found(result, item="*", min_lift=1.5, limit=1) == ["AC>B"]
    result.save_found(tmp_path / "some.json", min_support=0.4)
    assert len(json.loads((tmp_path / "some.json").read_text())) == 6
    with pytest.raises(sqlmine.Error, match="no item 'E'"):
        result.find(item="E")
    with pytest.raises(sqlmine.Error, match="no measure 'phi'"):
        result.find(sort="phi")


def test_the_runs_own_file_is_found_from_another_folder(tmp_path, monkeypatch):
    for folder, lines in {"here": "1,A\n1,B\n2,A\n", "there": "1,A\n2,B\n3,A\n"}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "shop.csv").write_text(f"tid,item\n{lines}")
    monkeypatch.chdir(tmp_path / "here")
    result = sqlmine.mine("shop.csv", db="shop.duckdb", min_count=1)
    monkeypatch.chdir(tmp_path / "there")
    for stored in (sqlmine.open("../here/shop.duckdb"), result):
        rule = stored.explain("A", "B")
        assert (rule.both, rule.contradicting, rule.notes) == (1, ["2"], ())


@pytest.mark.parametrize(
    "change, note",
    [
        ("INSERT INTO lines VALUES (99, 'D')", "has changed since the run"),
        ("UPDATE lines SET item = 'C' WHERE tid = 3 AND item = 'B'", "has changed since the run"),
        ("DELETE FROM lines", "rows are gone"),
    ],
)
def test_a_source_that_has_changed_is_pointed_out(db, mine, change, note):
    result = mine(BASKETS, min_count=1)
    assert result.explain("A", "C").notes == ()
    db.execute(change)
    assert note in result.explain("A", "C").notes[0]


def test_every_engine_explains_and_finds(warehouse):
    warehouse.load(BASKETS)
    result = warehouse.mine("SELECT * FROM lines", min_count=3)
    assert_explains_right(result)
    assert result.explain("A", "C", "lines").contradicting == [3, 5]
    assert found(result, antecedent="B*", min_confidence=0.8) == ["B>A", "B>C"]

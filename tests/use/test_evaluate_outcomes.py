"""Rules that predict an outcome are scored on every row, beside the majority class."""

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main

# The married have a large income in 30 of 40 rows, and the single in 6 of 60.
PEOPLE = """SELECT
    if(range < 40, 'married', 'single') AS status,
    'here' AS country,
    if(range < 30 OR range >= 94, 'large', 'small') AS income
FROM range(100)"""
AS_LINES = f"""SELECT ['status=' || status, 'income=' || income] AS item FROM ({PEOPLE})"""
READINGS = pytest.mark.parametrize(
    "source, layout", [(PEOPLE, "attributes"), (AS_LINES, "list")], ids=["attributes", "lists"]
)


def scores(evaluation):
    return [
        (score.item, score.actual, score.predicted, score.correct) for score in evaluation.classes
    ]


@READINGS
def test_one_value_is_scored_on_those_who_lack_it_too(source, layout):
    options = {"consequent": "income=large", "min_count": 2, "min_confidence": 0.7}
    scored = sqlmine.mine(source, layout=layout, **options).evaluate(source)
    assert (scored.tested, scored.accuracy, scored.baseline_accuracy) == (100, 0.84, 0.64)
    assert (scored.precision, scored.recall) == (30 / 40, 30 / 36)
    assert (scored.hit_rate, scored.baseline_hit_rate) == (0.84, 0.64)


@READINGS
@pytest.mark.parametrize("min_confidence, right", [(0.7, (30, 54)), (0.8, (0, 64))])
def test_rows_with_no_rule_get_the_majority_class(source, layout, min_confidence, right):
    options = {"consequent": "income=*", "min_count": 2, "min_confidence": min_confidence}
    scored = sqlmine.mine(source, layout=layout, **options).evaluate(source)
    assert (scored.accuracy, scored.baseline_accuracy) == (sum(right) / 100, 0.64)
    assert [(item, actual, correct) for item, actual, _, correct in scores(scored)] == [
        ("income=large", 36, right[0]),
        ("income=small", 64, right[1]),
    ]


def test_each_segment_has_its_own_majority_and_weights_count():
    source = "FROM (VALUES ('n', 'x', 'yes', 3), ('n', 'y', 'no', 1), ('s', 'x', 'no', 5)) "
    source += "t (store, kind, gone, times)"
    options = {"layout": "attributes", "by": "store", "weight": "times", "consequent": "gone=*"}
    scored = sqlmine.mine(source, min_count=3, **options).evaluate(source)
    assert scored.baseline_accuracy == scored.accuracy == 8 / 9


@pytest.mark.parametrize("options", [{}, {"label": "title"}])
def test_one_item_of_a_shop_is_an_outcome_too(db, load, options):
    load(["AB", "AB", "A", "B", "C", "C"])
    source = "SELECT *, lower(item) AS title FROM lines"
    result = sqlmine.mine(source, db=db, consequent="B", min_count=2, **options)
    assert scores(result.evaluate(source)) == [("b" if options else "B", 3, 3, 2)]


def test_baskets_with_no_value_of_the_column_are_not_scored(mine):
    baskets = [["x", "gone=yes"]] * 2 + [["y", "gone=no"], ["x"]]
    scored = mine(baskets, consequent="gone=*", min_count=1).evaluate("lines")
    assert (scored.transactions, scored.tested, scored.accuracy) == (4, 3, 1)


def test_values_that_share_a_basket_are_no_outcome(mine):
    baskets = [["tag=a", "tag=b", "x"]] * 3
    scored = mine(baskets, consequent="tag=*", min_count=2).evaluate("lines")
    assert (scored.accuracy, scored.hit_rate) == (None, 1)


def test_best_sellers_are_not_only_the_items_of_the_rules(mine):
    baskets = ["AB"] * 4 + ["MC", "MD", "ME", "MF", "MG", "MH"] * 2
    every_item, few = (mine(baskets, min_count=1).evaluate("lines", top=1), mine(top=2))
    assert {row["item"] for row in few.items.to_dicts()} == {"A", "B"}
    assert few.evaluate("lines", top=1).baseline_hit_rate == every_item.baseline_hit_rate > 0


def test_the_command_prints_the_scores(tmp_path, db):
    db.execute(f"COPY ({PEOPLE}) TO '{tmp_path}/people.csv'")
    common = [str(tmp_path / "people.csv"), "--db", str(tmp_path / "people.duckdb")]
    flags = "--layout attributes --consequent income=large --min-count 2 --min-confidence 0.7"
    CliRunner().invoke(main, ["mine", *common, *flags.split()])
    printed = " ".join(CliRunner().invoke(main, ["evaluate", *common]).stdout.split())
    assert "rightly in 84.0% of 100" in printed and "majority class is right in 64.0%" in printed
    assert "income=large 36 40 30 75.0% 83.3%" in printed

"""Recommending, evaluating, explaining and finding, on every engine."""

from tests.support import random_baskets
from tests.test_explain import BASKETS, assert_explains_right, found
from tests.test_recommend import assert_evaluates_right, assert_recommends_right, by_basket, plain


def test_recommendations_and_evaluation(warehouse):
    scoring = {"top": 3, "fallback": "popular"}
    result, baskets, expected = assert_recommends_right(warehouse, 1, **scoring)
    for at in (0, -1):
        assert [plain(row) for row in result.recommend(baskets[at], **scoring)] == expected[at]
    result.recommend_sql("carts", view="offers", **scoring)
    try:
        rows = warehouse.sql("SELECT * FROM offers WHERE transaction_id = 0 ORDER BY 3")
    finally:
        warehouse.sql("DROP VIEW offers")
    assert by_basket(rows) == {0: expected[0]}
    assert_evaluates_right(result, baskets)


def test_explaining_and_finding(warehouse):
    warehouse.load(BASKETS)
    result = warehouse.mine("SELECT * FROM lines", min_count=3)
    assert_explains_right(result)
    assert result.explain("A", "C", "lines").contradicting == [3, 5]
    assert found(result, antecedent="B*", min_confidence=0.8) == ["B>A", "B>C"]


def test_segments_and_labels(warehouse):
    columns = {"tid": "BIGINT", "item": "BIGINT", "title": "TEXT", "store": "TEXT"}
    rows = [(1, 7, "tea", "n"), (1, 8, "jam", "n"), (2, 7, "tea", None), (2, 9, "bun", None)]
    warehouse.load_table("lines", columns, rows)
    result = warehouse.mine(by="store", label="title", min_count=1)
    offered = result.recommend("lines", where="item = 7").to_dicts()
    assert [(row["item"], row["store"]) for row in offered] == [("jam", "n"), ("bun", None)]
    assert result.recommend([7], segment={"store": None})[0]["item"] == "bun"
    assert [row["new_support"] for row in result.evaluate("lines").rules.to_dicts()] == [1] * 4


def test_a_missing_attribute(warehouse):
    rows = [(n, "yes" if n < 12 else "no" if n < 23 else None) for n in range(24)]
    warehouse.load_table("people", {"age": "BIGINT", "gone": "TEXT"}, rows)
    options = {"transaction": None, "item": None, "consequent": "gone=*", "bins": 2, "min_count": 2}
    result = warehouse.mine("people", **options)
    assert [
        row["item"] for row in result.recommend("people", top=1, fallback="popular").to_dicts()
    ] == ["gone=no"]
    assert result.evaluate("people", top=1).hit_rate == 1


def test_a_run_with_no_rules_has_nothing_to_total_or_to_evaluate(warehouse):
    warehouse.load(["A", "B", "AB"])
    result = warehouse.mine(min_count=2, value="1")
    evaluation = result.evaluate("lines")
    assert (result.item_count, result.rule_count, evaluation.rules.count) == (2, 0, 0)
    assert (evaluation.hit_rate, evaluation.baseline_hit_rate) == (0, 1)


def test_the_items_are_those_of_mllibs_transform(spark):
    from pyspark.ml.fpm import FPGrowth

    baskets = [sorted({*b} - {None}) for b in random_baskets(6, transactions=64, items=12, width=3)]
    baskets = list(filter(None, baskets))
    frame = spark.db.createDataFrame(list(enumerate(baskets)), "tid long, items array<string>")
    thresholds = {"min_support": 0.06, "min_confidence": 0.5}
    model = FPGrowth(minSupport=0.06, minConfidence=0.5).fit(frame)
    theirs = {
        (row.tid, item) for row in model.transform(frame).collect() for item in row.prediction
    }
    spark.load(baskets)
    ours = spark.mine(max_consequent=1, **thresholds).recommend("lines", top=None).to_dicts()
    assert {(row["transaction_id"], row["item"]) for row in ours} == theirs != set()

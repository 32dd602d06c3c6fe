"""An application gets codes and hears of unknown items, and an evaluation has a fair yardstick."""

import math

import pytest

import sqlmine
from sqlmine.use import cosine
from tests import oracle
from tests.support.baskets import random_baskets

LINES = {"tid": "BIGINT", "item": "BIGINT", "title": "TEXT"}
ROWS = [(1, 7, "tea"), (1, 8, "jam"), (2, 7, "tea"), (2, 8, "jam"), (3, 7, "tea"), (4, 9, "bun")]


@pytest.mark.parametrize("has_taxonomy", [False, True])
def test_recommendations_carry_the_code_beside_the_label(warehouse, has_taxonomy):
    warehouse.load_table("lines", LINES, ROWS)
    warehouse.load_table("tree", {"sku": "BIGINT", "shelf": "TEXT"}, [(7, "drinks"), (8, "food")])
    grouping = {"taxonomy": "tree", "level": "sku"} if has_taxonomy else {}
    result = warehouse.mine(label="title", min_count=2, **grouping)
    expected = [("sku=jam", "8")] if has_taxonomy else [("jam", 8)]
    for rows in (result.recommend("lines").to_dicts(), result.recommend([7])):
        assert [(row["item"], row["code"]) for row in rows] == expected


def test_an_unknown_item_in_a_basket_is_named_with_near_matches(shop, caplog):
    result = sqlmine.mine(shop, min_count=20)
    assert result.recommend(["spagetti", "gin"]) == result.recommend(["gin"])
    [warning] = caplog.messages
    assert "no item 'spagetti'" in warning
    assert "Nearest: 'spaghetti'" in warning


def test_the_cosine_learns_from_the_runs_own_rows(warehouse):
    baskets = random_baskets(2, transactions=200, items=25, width=4)
    warehouse.load(baskets)
    result = warehouse.mine(where="tid < 120", min_count=12, max_length=2)
    evaluation = result.evaluate("lines", where="tid >= 120", top=3)
    expected = oracle.use.cosine_hit_rate(baskets[:120], baskets[120:], 3)
    assert evaluation.cosine_hit_rate == pytest.approx(expected)
    items = {item for basket in baskets[120:] for item in basket} - {None}
    served = {rule["antecedent"][0] for rule in result.rules.to_dicts()}
    assert 1 > evaluation.item_coverage == len(served & items) / len(items) > 0


def test_many_baskets_are_sampled_for_the_cosine(mine, monkeypatch):
    baskets = [
        basket for basket in random_baskets(3, transactions=90, items=12, width=3) if basket[0]
    ]
    result = mine(baskets, min_count=5)
    monkeypatch.setattr(cosine, "MOST_TESTED_LINES", 10)
    evaluation = result.evaluate("lines", top=2)
    kept = math.ceil(997 * 10 / sum(len({*basket}) for basket in baskets if len({*basket}) > 1))
    assert kept < len(baskets)
    assert evaluation.cosine_hit_rate == oracle.use.cosine_hit_rate(baskets, baskets[:kept], 2)
    assert "a sample of" in evaluation.notes[-1]


def test_each_segment_has_a_cosine_of_its_own(db, load):
    baskets = [random_baskets(seed, transactions=60, items=12, width=3) for seed in (1, 2)]
    load([basket for own in baskets for basket in own])
    result = sqlmine.mine("lines", db=db, by="tid < 60 AS is_first", min_count=5)
    evaluation = result.evaluate("lines", where="tid < 60", top=2)
    assert evaluation.cosine_hit_rate == pytest.approx(
        oracle.use.cosine_hit_rate(baskets[0], baskets[0], 2)
    )


@pytest.mark.parametrize("source, reason", [("FROM old", "read a SELECT"), ("old", "no longer")])
def test_without_the_source_it_says_why_there_is_no_cosine(db, load, source, reason):
    load(["AB", "AB", "C"])
    db.execute("CREATE TABLE old AS FROM lines")
    result = sqlmine.mine(source, db=db, min_count=1)
    db.execute("DROP TABLE old")
    evaluation = result.evaluate("lines")
    assert (evaluation.hit_rate, evaluation.cosine_hit_rate) == (1, None)
    assert reason in evaluation.notes[-1]

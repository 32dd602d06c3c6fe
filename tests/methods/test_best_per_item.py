"""`top_per_item` serves every item, and neither giant baskets nor tiny counts lead."""

import pytest

import sqlmine
from tests import oracle
from tests.support.orders import assert_mines_right, order_lines

OTHERS = [["other"]] * 300


@pytest.mark.parametrize(
    "options",
    [
        {
            "by": ["Store"],
            "weight": "times",
            "taxonomy": "tree",
            "level": ["item"],
            "across": "shelf",
        },
        {"min_lift": 1.2},
    ],
    ids=["cut early", "filtered"],
)
def test_every_engine_gives_each_items_best_rules(warehouse, options):
    rows = order_lines(1, items=30)
    assert assert_mines_right(
        warehouse, rows, transaction=["tid"], top_per_item=2, **options
    ).rule_count


def test_giant_baskets_do_not_choose_an_items_partner(mine):
    giants = [["tea", *(f"x{n}" for n in range(200))]] * 6
    result = mine([*giants, *[["tea", "jam"]] * 2, *OTHERS], top_per_item=1)
    [rule] = result.find(antecedent="tea")
    assert (rule["consequent"], rule["support_count"], rule["antecedent_count"]) == (["jam"], 2, 8)


def test_a_rule_from_one_basket_serves_its_item_but_does_not_lead(mine):
    result = mine([["rare", "odd"], *[["tea", "jam"], ["tea"]] * 30, *OTHERS], top_per_item=3)
    assert [row["item"] for row in result.recommend(["rare"])] == ["odd"]
    assert [row["item"] for row in result.recommend(["rare", "tea"])] == ["jam", "odd"]
    by_confidence = result.recommend(["rare", "tea"], rank_by="confidence")
    assert [row["item"] for row in by_confidence] == ["odd", "jam"]


def test_a_table_of_baskets_is_ranked_as_the_run_was(shop):
    result = sqlmine.mine(shop, top_per_item=4)
    offered = result.recommend("SELECT 1 AS order_id, unnest(['gin', 'tea']) AS product").to_dicts()
    rules, items = result.rules.to_dicts(), result.items.to_dicts()
    expected = oracle.use.offers(["gin", "tea"], rules, items, rank_by="smoothed_confidence")
    assert [row["item"] for row in offered] == [item for item, _ in expected]
    assert result.evaluate(shop).item_coverage == 1


@pytest.mark.parametrize("options", [{"top": 5}, {"max_length": 3}, {"bundles": True}])
def test_what_cannot_go_with_it_is_named(mine, options):
    with pytest.raises(
        sqlmine.Error, match=f"top_per_item .* cannot go with {next(iter(options))}"
    ):
        mine("AB", top_per_item=1, **options)

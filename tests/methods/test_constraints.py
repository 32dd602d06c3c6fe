"""Items can be required, excluded or kept to one side, by name, code or pattern."""

import pandas
import pytest

import sqlmine
from tests.support import AWKWARD
from tests.support.baskets import random_baskets
from tests.support.results import assert_equals_oracle, counts, keyed


def test_an_unknown_item_is_an_error_with_near_matches_except_in_exclude(mine):
    baskets = [["whole milk", "bread"], ["beer"]]
    with pytest.raises(
        sqlmine.Error, match=r"consequent names 'Milk', which is no item.*'whole milk'"
    ):
        mine(baskets, min_count=1, consequent=["bread", "Milk"])
    with pytest.raises(sqlmine.Error, match=r"require names 'z\*'.*Items include: .*'beer'"):
        mine(min_count=1, require="z*")
    result = mine(min_count=1, exclude=["bear", "bread"])
    assert result.notes[0].startswith("exclude names 'bear', which is no item. Nearest: 'beer'")
    assert (result.transactions, counts(result).keys()) == (2, {"beer", "whole milk"})


@pytest.mark.parametrize("item", [*AWKWARD, "a.b", "(c", "[d]+", "star*"])
def test_items_in_patterns_stay_text(mine, item):
    escaped = item.replace("*", r"\*")
    baskets = [[item, f"{item}!", "axb", "c", "dd", "stars"]]
    left = keyed(mine(baskets, min_count=1, max_length=1, exclude=escaped), "items")
    assert len(left) == 5 and (item,) not in left
    assert mine(min_count=1, max_length=1, exclude=f"{escaped}*").item_count == 4


def test_numbers_and_codes_name_items():
    source = "FROM (VALUES (1, 7, 'tea'), (1, 8, 'jam'), (1, 9, 'post')) t (tid, item, title)"
    options = {"label": "title", "min_count": 1, "exclude": 9, "consequent": "jam"}
    assert keyed(sqlmine.mine(source, **options), "rules").keys() == {(("tea",), ("jam",))}


def test_rows_with_an_unknown_outcome_are_left_out_and_counted():
    source = "FROM (VALUES ('a', 'yes'), ('a', NULL), ('a', ''), ('b', 'no')) t (kind, paid)"
    result = sqlmine.mine(source, layout="attributes", consequent="paid=yes", min_count=1)
    assert (result.transactions, result.unknown_outcome_rows) == (2, 2)
    assert [rule["confidence"] for rule in result.rules.to_dicts()] == [1]


def test_whole_numbers_match_though_pandas_made_them_floats():
    frame = pandas.DataFrame({"tid": [1, 1, 1, 2], "item": [1, 2, 3, None]})
    assert keyed(sqlmine.mine(frame, min_count=1, exclude=1, consequent=3), "rules").keys() == {
        ((2,), (3,))
    }
    tree = pandas.DataFrame({"item": [1, 2], "kind": ["a", "b"]})
    assert sqlmine.mine(frame, min_count=1, taxonomy=tree, level="kind").rule_count == 2
    earlier = sqlmine.mine("SELECT 1 AS tid, unnest([1, 2]) AS item", min_count=1)
    pairs = {"min_count": 1, "max_length": 2}
    assert sqlmine.mine(frame, known=earlier.rules, **pairs).rule_count == 4
    nothing = pandas.DataFrame({"antecedent": [], "consequent": []})
    assert sqlmine.mine(frame, known=nothing, **pairs).rule_count == 6


@pytest.mark.parametrize(
    "options", [{"exclude": "A"}, {"consequent": "R"}, {"holdout": True, "significance": 0.5}]
)
def test_the_highest_support_is_of_any_item_in_all_transactions(mine, options):
    baskets = ["AB"] * 17 + ["CCCCCCCCCCCCCCCCCCCCCCCCC", "RB", "A"]
    assert mine(baskets, min_count=1, **options).highest_support == 18 / 20


@pytest.mark.parametrize("role", ["antecedent", "consequent", "require"])
@pytest.mark.parametrize("limit", [{"min_count": 2}, {"top": 7}])
def test_a_rare_item_is_sought_in_its_own_transactions(mine, role, limit):
    baskets = random_baskets(3, transactions=200, items=9, width=4)
    for basket in baskets[::17]:
        basket.append("rare")
    options = {role: "rare", "measures": "all", **limit}
    result = mine(baskets, **options)
    assert_equals_oracle(result, baskets, **options)
    assert result.rule_count
    assert result.levels[1].frequent < mine(min_count=2).levels[1].frequent

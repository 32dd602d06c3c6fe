"""A rule that adds nothing to a simpler or a known one is dropped."""

import random

import pytest

import sqlmine
from tests.support.baskets import random_baskets
from tests.support.results import assert_equals_oracle, keyed, rules

SINGLE = {"layout": "basket", "max_consequent": 1}


def test_a_rule_that_only_ties_a_simpler_one_is_redundant(mine):
    found = rules(mine("AC AC ABC ABC D", min_count=1, prune_redundant=True))
    assert "A>C" in found and "AB>C" not in found


def test_max_results_counts_what_is_left(mine):
    assert mine("ABCDE F", min_count=1, top=3, max_results=20).rule_count == 3
    with pytest.raises(sqlmine.LimitError, match="There are 75 rules, and max_results is 40"):
        mine(min_count=1, prune_redundant=True, max_results=40)


def test_known_rules_from_a_file_hold_in_their_own_segment(db, mine, tmp_path):
    options = {"min_count": 1, "by": "tid % 2 AS odd"}
    mine("AB C", **options).rules.write(tmp_path / "known.csv")
    result = mine("AB AB C C", known=tmp_path / "known.csv", **options)
    assert keyed(result, "rules").keys() == {(("A",), ("B",), 1), (("B",), ("A",), 1)}
    anywhere = "SELECT ['A'] AS antecedent, ['B'] AS consequent"
    assert {key[0] for key in keyed(mine(known=anywhere, **options), "rules")} == {("B",)}


def correlated_baskets(seed):
    """Baskets with implied items, and at times one that is in all of them."""
    chance = random.Random(seed)
    transactions, items = chance.choice([(12, 6), (80, 7), (150, 9), (200, 40)])
    baskets = random_baskets(seed, transactions=transactions, items=items, width=3)
    everywhere = ["i999"] * (seed % 3 == 0)
    return [[*basket, *["twin"] * ("i001" in basket), *everywhere] for basket in baskets]


@pytest.mark.parametrize("seed", range(8))
def test_known_rules_go_with_what_adds_nothing_to_them(mine, seed):
    baskets, chance = correlated_baskets(seed), random.Random(seed)
    earlier = mine(baskets, min_count=3, max_length=3, into="earlier")
    sample = f"FROM earlier_rules WHERE support_count % 3 = {chance.randrange(3)}"
    known = {(tuple(left), tuple(right)) for left, right, *_ in earlier.db.sql(sample).fetchall()}
    options = {"min_count": 2, "max_length": 4, "top": chance.choice([None, 9])}
    assert_equals_oracle(mine(known=sample, **options), baskets, known=known, **options)


def test_groceries_without_its_redundant_rules(data):
    options = {"min_support": 0.001, "min_confidence": 0.5, "prune_redundant": True}
    assert sqlmine.mine(data / "groceries.csv", **options, **SINGLE).rule_count == 5096

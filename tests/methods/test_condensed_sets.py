"""Closed, maximal and self-sufficient sets come without a list of all the others."""

import pytest

import sqlmine
from tests.support.baskets import FORTY
from tests.support.results import counts, rules


@pytest.mark.parametrize(
    "kind, expected",
    [("closed", "C D E AC BC CE DE ABC ACD"), ("maximal", "CE DE ABC ACD")],
)
def test_the_textbooks_condensed_sets(mine, kind, expected):
    assert counts(mine("ABC ABCD BCE ACDE DE", min_count=2, itemsets=kind)).keys() == {
        *expected.split()
    }


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_condensed_sets_come_without_listing_everything(mine, kind):
    assert mine(FORTY, min_count=1, itemsets=kind, rules=False).itemset_count == 1
    blocks = [[f"{block}{n}" for n in range(10)] for block in "abc"] * 5
    assert mine(blocks, min_count=5, itemsets=kind, rules=False, max_results=3).itemset_count == 3


def test_rules_from_a_long_condensed_set(mine):
    assert mine(FORTY, min_count=1, itemsets="closed").rule_count == 40
    assert mine(min_count=1, itemsets="maximal", max_consequent=1).rule_count == 40
    with pytest.raises(sqlmine.LimitError, match=r"every subset\. Give rules=False"):
        mine(min_count=1, itemsets="maximal")


def test_a_maximal_sets_subsets_keep_their_counts(mine):
    assert rules(mine("AB AB A", min_count=1, itemsets="maximal"))["A>B"]["confidence"] == 2 / 3


def test_a_superset_explains_its_subsets(mine):
    def sufficient(baskets):
        # Unrelated items fill each basket to one size, which then explains nothing.
        filled = [
            [*basket, *(f"{at}.{n}" for n in range(3 - len(basket)))]
            for at, basket in enumerate(baskets)
        ]
        options = {"itemsets": "self_sufficient", "significance": 0.05, "rules": False}
        return counts(mine(filled, min_count=2, **options)).keys()

    triples, others = ["ABC"] * 120 + [*"ABC"] * 10, ["F"] * 900
    pairs = ["AB", "AC", "BC"] * 40 + ["DE"] * 50 + [*"DE"] * 20
    assert sufficient(triples + pairs + others) == {"ABC", "AB", "AC", "BC", "DE"}
    assert sufficient(triples + [*"ABC"] * 50 + ["AB", "AC", "BC"] * 2 + others) == {"ABC"}


@pytest.mark.parametrize("kind, itemsets", [("closed", 51_640), ("maximal", 6768)])
def test_mushrooms_condensed_sets(data, kind, itemsets):
    result = sqlmine.mine(data / "mushroom.dat", min_count=82, itemsets=kind, rules=False)
    assert result.itemset_count == itemsets

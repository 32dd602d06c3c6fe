"""Small cases whose answers are known from textbooks, or that other miners have got wrong."""

import math
from functools import partial

import pytest

from tests.support import ALGORITHMS
from tests.support.results import counts, keyed, rules


@pytest.fixture(params=ALGORITHMS)
def mine(mine, request):
    return partial(mine, algorithm=request.param)


def test_measures_of_a_five_basket_shop(mine):
    baskets = [
        ["milk", "baguette"],
        ["margarine"],
        ["cider"],
        ["milk", "baguette", "margarine"],
        ["baguette"],
    ]
    found = keyed(mine(baskets, min_count=1), "rules")
    rule = found[("baguette", "margarine"), ("milk",)]
    assert (rule["support"], rule["confidence"]) == (0.2, 1)
    rule = found[("baguette", "milk"), ("margarine",)]
    assert (rule["lift"], rule["conviction"]) == (1.25, 1.2)


def test_six_rules_split_a_triple(mine):
    baskets = "RM RDBE MDBC RMDB RMDC"
    assert mine(baskets, min_count=3).itemset_count == 8
    found = rules(mine(baskets, min_count=2))
    confidences = {
        rule: row["confidence"] for rule, row in found.items() if sorted(rule) == sorted(">BDM")
    }
    assert confidences["BM>D"] == 1
    assert sorted(confidences.values()) == [1 / 2, 1 / 2, 2 / 3, 2 / 3, 2 / 3, 1]


def test_consequents_may_hold_several_items(mine):
    result = mine("ABE BD BC ABD AC BC AC ABCE ABC", min_support=0.2, min_confidence=0.75)
    assert result.itemset_count == 13
    assert set(rules(result)) == {"AE>B", "BE>A", "D>B", "E>A", "E>B", "E>AB"}


def test_textbook_counts(mine):
    assert mine("ABC ABCD BCE ACDE DE", min_count=2).itemset_count == 14
    found = counts(mine("ABE BCD CE ACD ABCD AE AB ABC ACD B", min_count=1))
    assert (found["A"], found["B"], found["AB"]) == (7, 6, 4)
    found = counts(mine("AB BCD ACDE ADE ABC ABCD BC ABC ABD BCE", min_count=2))
    assert len(found) == 19
    assert {items: count for items, count in found.items() if "D" in items} == {
        **{"D": 5, "AD": 4, "BD": 3, "CD": 3, "DE": 2},
        **{"ABD": 2, "ACD": 2, "ADE": 2, "BCD": 2},
    }


def test_one_transaction_gives_every_split(mine):
    result = mine("ABCDE", min_count=1)
    assert (result.itemset_count, result.rule_count) == (31, 180)


def test_length_has_no_hidden_cap(mine):
    assert mine("ABCDEFGHIJK", min_count=1, rules=False).itemset_count == 2047


def test_disjoint_blocks(mine):
    baskets = [[f"{block}{item}" for item in range(10)] for block in "abc"] * 5
    assert mine(baskets, min_count=5, rules=False).itemset_count == 3069


def test_support_is_inclusive_and_exact(mine):
    assert counts(mine(["AB"] * 7 + ["C"] * 18, min_support=0.28)) == {
        "A": 7,
        "B": 7,
        "C": 18,
        "AB": 7,
    }
    assert counts(mine(["A"] * 7 + ["C"] * 93, min_support=0.07)) == {"A": 7, "C": 93}
    assert counts(mine(["A"] * 7 + ["C"] * 93, min_support=0.0700000001)) == {"C": 93}


def test_confidence_is_inclusive_and_exact(mine):
    found = rules(mine("AB AB AB A C", min_count=1, min_confidence=0.75))
    assert set(found) == {"A>B", "B>A"}
    assert found["B>A"]["conviction"] == math.inf
    assert set(rules(mine(min_count=1, min_confidence=0.7500000001))) == {"B>A"}
    assert "A>B" in rules(mine("AB AB AB AB AB A", min_count=1, min_confidence=5 / 6))


def test_lift_is_inclusive_and_exact(mine):
    baskets = ["AB", "A"] + ["B"] * 4 + ["C"] * 5
    assert rules(mine(baskets, min_count=1, min_lift=1.1))["A>B"]["lift"] == 1.1
    assert not rules(mine(min_count=1, min_lift=1.1000000001))


def test_the_stricter_threshold_holds(mine):
    assert counts(mine("A A A B B C", min_support=0.5, min_count=1)) == {"A": 3}
    assert counts(mine(min_support=0.1, min_count=2)) == {"A": 3, "B": 2}


def test_repeats_count_once(mine):
    assert rules(mine("AAB A", min_count=1))["A>B"]["confidence"] == 0.5
    assert counts(mine("AAAB B", min_count=2)) == {"B": 2}


def test_null_ids_are_ignored_and_null_items_count_in_n(db, mine):
    rows = "(1, 'A'), (1, NULL), (2, NULL), (NULL, 'A')"
    db.execute(f"CREATE TABLE lines AS FROM (VALUES {rows}) t(tid, item)")
    result = mine(min_count=1)
    assert result.transactions == 2
    assert result.items.to_dicts() == [{"item": "A", "support_count": 1, "support": 0.5}]
    assert result.source_rows == 4
    assert (result.rows_without_transaction, result.rows_without_item) == (1, 2)


def test_private_items_cost_no_pairs(db, mine):
    db.execute("CREATE TABLE lines AS SELECT range AS tid, range AS item FROM range(100000)")
    assert mine(min_count=1).itemset_count == 100_000


def test_zero_over_zero_is_null(mine):
    rule = rules(mine("AB AB", min_count=1))["A>B"]
    assert (rule["conviction"], rule["collective_strength"]) == (None, None)


@pytest.mark.parametrize("cells, strength", [((25, 25, 25, 25), 1), ((40, 20, 10, 30), 7 / 3)])
def test_collective_strength_of_a_pair(mine, cells, strength):
    baskets = [
        basket for basket, n in zip(["AB", "A", "B", "C"], cells, strict=True) for _ in range(n)
    ]
    assert rules(mine(baskets, min_count=1))["A>B"]["collective_strength"] == pytest.approx(
        strength
    )


def test_nothing_frequent_is_a_success(db, mine, caplog):
    result = mine("A B", min_support=0.9)
    assert [
        len(table) for table in (result.items, result.itemsets, result.pairs, result.rules)
    ] == [0] * 4
    assert "the highest support is 0.5 (1 of 2" in caplog.text
    types = [row[1] for row in db.execute("DESCRIBE sqlmine_rules").fetchall()]
    assert types == ["VARCHAR[]"] * 2 + ["BIGINT"] * 3 + ["DOUBLE"] * 7

"""Big baskets and one customer's habit make no findings, and real associations still do."""

import csv
import random
from collections import defaultdict

import numpy as np
import pandas as pd
import pytest
from statsmodels.stats.contingency_tables import StratifiedTable

import sqlmine
from benchmarks import nulls
from benchmarks.workloads import WORKLOADS
from tests.oracle.adjusted import Pooled, Sample, band_of
from tests.support import ROOT
from tests.support.orders import assert_mines_right, order_lines
from tests.support.results import keyed

MARKET = ROOT / "fixtures" / "market.csv"


def pairs(result):
    return {frozenset(left + right) for left, right, *_ in keyed(result, "rules")}


def market_baskets():
    baskets = defaultdict(set)
    with MARKET.open() as file:
        for row in csv.DictReader(file):
            baskets[row["order_id"]].add(row["product"])
    return list(baskets.values())


def unrelated(seed, baskets=3000):
    return pd.DataFrame(nulls.drawn(np.random.default_rng(seed), baskets, 4, nulls.zipf(60)))


def test_expected_counts_agree_with_statsmodels():
    baskets, options = market_baskets(), {"min_count": 60, "max_length": 3}
    found = keyed(sqlmine.mine(MARKET, measures="excess_count", **options), "rules")
    assert len(found) > 100
    for (left, right), rule in random.Random(0).sample(sorted(found.items()), 40):
        cells = defaultdict(lambda: np.zeros((2, 2)))
        for basket in (each for each in baskets if len(each) >= len(left + right)):
            cells[band_of(len(basket))][1 - (basket >= {*left}), 1 - (basket >= {*right})] += 1
        tables = [table for table in cells.values() if table.sum() > 1]
        variance = sum(
            t.sum(0).prod() * t.sum(1).prod() / t.sum() ** 2 / (t.sum() - 1) for t in tables
        )
        theirs = StratifiedTable(tables)
        assert rule["excess_count"] ** 2 / variance == pytest.approx(
            theirs.test_null_odds().statistic
        )
        pooled = Pooled([Sample(baskets)], left, right)
        assert float(pooled.agreeing / pooled.crossing) == pytest.approx(theirs.oddsratio_pooled)


def test_only_what_was_planted_in_the_market_passes():
    true = {frozenset({"spaghetti", "passata"}), frozenset({"beer", "ice"})}
    unaware = sqlmine.mine(MARKET)
    assert pairs(unaware) == true | {frozenset({"sardines", "marmalade"})}
    assert any("'household' seems to hold customers" in note for note in unaware.notes)
    aware = sqlmine.mine(MARKET, customer="household")
    assert pairs(aware) == true
    assert not any("household" in note for note in aware.notes)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"min_count": 10, "significance": 0.05, "negative": True},
        {"min_count": 10, "significance": 0.05, "holdout": True},
        {"min_count": 10, "significance": 0.05, "itemsets": "self_sufficient"},
    ],
    ids=["first look", "negative", "holdout", "self-sufficient"],
)
def test_unrelated_items_in_baskets_of_many_sizes_give_nothing(options):
    result = sqlmine.mine(unrelated(0), max_length=3, **options)
    assert (result.rule_count, result.negative_rule_count) == (0, 0)


def test_baskets_of_one_size_give_no_negative_rules_unless_items_avoid_each_other(mine):
    chance, options = random.Random(0), {"min_count": 5, "significance": 0.05, "negative": True}
    baskets = [chance.sample("ABCDEFGH", 3) for _ in range(6000)]
    assert mine(baskets, **options).negative_rule_count == 0
    apart = [basket for basket in baskets if not {"A", "B"} <= {*basket}]
    assert keyed(mine(apart, **options), "negative_rules").keys() == {
        (("A",), ("B",)),
        (("B",), ("A",)),
    }


def test_a_planted_pair_and_triple_are_found_without_padded_copies():
    lines, chance = unrelated(1, 6000), np.random.default_rng(1)
    groups = [([70, 71], 150), ([80, 81, 82], 200), *(([item], 900) for item in (80, 81, 82))]
    for items, baskets in groups:
        tids = chance.choice(6000, baskets, replace=False)
        lines = pd.concat([lines, *(pd.DataFrame({"tid": tids, "item": item}) for item in items)])
    assert pairs(sqlmine.mine(lines)) == {
        frozenset(items) for items in [(70, 71), (80, 81), (80, 82), (81, 82), (80, 81, 82)]
    }


def test_attributes_keep_fishers_test(db):
    rows = (
        "SELECT range < 8 AS a, range < 8 AS b, CASE WHEN range < 8 THEN 1 END AS c FROM range(16)"
    )
    result = sqlmine.mine(rows, db=db, layout="attributes")
    rule = keyed(result, "rules")[("a=true",), ("b=true",)]
    assert (rule["excess_count"], rule["size_adjusted_lift"]) == (4, 2)


@pytest.mark.parametrize(
    "options",
    [
        {"significance": 0.9, "negative": True, "weight": "times", "min_customers": 3},
        {"significance": 0.9, "holdout": True},
    ],
    ids=["layered", "holdout"],
)
def test_every_engine_allows_for_sizes_and_customers(warehouse, options):
    rows = order_lines(3, transactions=400, items=9, width=2)
    rows += [row | {"item": "twin"} for row in rows if row["item"] == "i001"]
    stated = {"transaction": ["tid"], "customer": "buyer", "min_count": 6, "max_length": 2}
    rows = [row | {"buyer": row["buyer"] if row["buyer"] != "Regular" else None} for row in rows]
    assert assert_mines_right(warehouse, rows, **stated, **options).rule_count


def test_a_customer_on_one_line_has_the_whole_order_and_an_unknown_one_is_new(warehouse):
    owners = {1: ["ann", None], 2: [None, "ann"], 3: [None, None], 4: [None, None]}
    rows = [(tid, item, who) for tid in owners for item, who in zip("AB", owners[tid], strict=True)]
    warehouse.load_table(
        "lines",
        {"tid": "BIGINT", "item": "TEXT", "who": "TEXT"},
        [*rows, (5, "A", "bo"), (5, "C", "bo")],
    )
    result = warehouse.mine("lines", transaction="tid", item="item", customer="who", min_count=2)
    assert [rule["customer_count"] for rule in result.rules.to_dicts()] == [3, 3]
    rule = result.explain("A", "B")
    assert (rule.customer_count, rule.largest_customer_share, rule.size_adjusted_lift) == (
        3,
        0.5,
        1,
    )


@pytest.mark.parametrize("options", [{}, {"by": "1 AS one"}])
def test_two_customers_in_one_transaction_are_named(db, options):
    rows = "FROM (VALUES (7, 'A', 'ann'), (7, 'B', 'bo')) AS lines (tid, item, who)"
    with pytest.raises(sqlmine.Error, match="Transaction 7 has more than one customer"):
        sqlmine.mine(rows, db=db, customer="who", min_count=1, **options)


@pytest.mark.parametrize(
    "options, message",
    [
        ({"min_customers": 2}, "min_customers needs customer"),
        ({"measures": "customer_count"}, "customer_count needs customer"),
        ({"compare": True}, "compare needs by"),
    ],
)
def test_an_option_that_lacks_another_is_named(mine, options, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine("AB", min_count=1, **options)


@pytest.mark.parametrize(
    "options",
    [
        {"weight": "times", "by": ["Store"]},
        {"taxonomy": "tree"},
        {"taxonomy": "tree", "level": ["aisle", "shelf"]},
        {"label": "title"},
    ],
    ids=["segments", "taxonomy", "groups", "labels"],
)
def test_explain_gives_the_runs_own_adjusted_lift_and_customers(duck, options):
    stated = {"transaction": ["tid"], "customer": "buyer", "min_count": 8, "max_length": 3}
    ranked = {"top": 3, "rank_by": "size_adjusted_lift"}
    result = assert_mines_right(duck, order_lines(1), **stated, **ranked, **options)
    for rule in result.rules.to_dicts(3):
        segment = {name: rule[name] for name in result.segment_columns}
        explained = result.explain(rule["antecedent"], rule["consequent"], segment=segment)
        assert explained.size_adjusted_lift == pytest.approx(rule["size_adjusted_lift"])
        assert explained.customer_count == rule["customer_count"]


def leading_pairs(db, data, name):
    WORKLOADS[name].load(db, data)
    rules = sqlmine.mine("baskets", db=db).rules.to_dicts()
    return list(dict.fromkeys(frozenset(rule["antecedent"] + rule["consequent"]) for rule in rules))


def test_real_shops_lead_with_real_pairs(db, data):
    assert {"flour", "sugar"} in leading_pairs(db, data, "groceries")
    leading = leading_pairs(db, data, "journey_categories")
    assert {"DRY NOODLES/PASTA", "PASTA SAUCE"} in leading[:5]
    assert {"BAKED BREAD/BUNS/ROLLS", "FLUID MILK PRODUCTS"} not in leading[:10]

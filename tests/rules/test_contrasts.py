"""`compare` finds what differs between segments, and not what size or popularity explains."""

import csv

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import sqlmine
from benchmarks import nulls
from sqlmine.cli import main
from tests.support import ROOT
from tests.support.orders import COLUMNS, assert_mines_right
from tests.support.results import keyed

MARKET = ROOT / "fixtures" / "market.csv"
COMPARE = {"by": "part", "compare": True, "min_support": 0.01, "max_length": 3}


def market_lines():
    with MARKET.open() as file:
        return [
            dict.fromkeys(COLUMNS)
            | {"tid": int(row["order_id"]), "item": row["product"], "buyer": row["household"]}
            | {
                "Store": None if row["store"] == "hill" else row["store"],
                "times": 1 + int(row["order_id"]) % 2,
            }
            for row in csv.DictReader(file)
        ]


def test_every_engine_finds_the_pair_that_was_planted_in_one_store(warehouse):
    options = {"transaction": ["tid"], "by": ["Store"], "customer": "buyer", "compare": True}
    result = assert_mines_right(warehouse, market_lines(), min_count=40, max_length=2, **options)
    found = keyed(result, "contrasts")
    assert {frozenset(left + right) for left, right, _ in found} == {frozenset({"beer", "ice"})}
    row = found[("beer",), ("ice",), "harbour"]
    assert row["confidence"] > 0.8 > 0.2 > row["other_confidence"]


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    "options", [{"weight": "times"}, {"significance": 0.5}, {"min_transactions": 620}]
)
def test_contrasts_of_longer_rules_equal_brute_force(duck, options):
    stated = {"transaction": ["tid"], "by": ["Store"], "min_count": 35, "max_length": 3}
    assert assert_mines_right(
        duck, market_lines(), compare=True, **stated, **options
    ).contrast_count


def test_a_pair_is_counted_where_it_is_not_frequent_and_has_no_padded_copies():
    chance = np.random.default_rng(0)
    parts = [nulls.drawn(chance, 3000, 3, nulls.zipf(80)) for _ in range(3)]
    lines = pd.DataFrame(nulls.joined(parts, "part"))
    planted = [
        pd.DataFrame({"tid": 3 * np.arange(150), "item": item, "part": 0}) for item in (60, 61)
    ]
    found = keyed(sqlmine.mine(pd.concat([lines, *planted]), **COMPARE), "contrasts")
    assert {frozenset(left + right) for left, right, _ in found} == {frozenset({60, 61})}
    assert 0 < found[(60,), (61,), 0]["other_support_count"] < 30


@pytest.mark.parametrize("difference", ["size", "popularity"])
def test_segments_that_differ_only_in_their_baskets_give_no_contrast(difference):
    chance = np.random.default_rng(0)
    size, popularity = (9, nulls.zipf(30)) if difference == "size" else (2, nulls.zipf(30)[::-1])
    parts = [
        nulls.drawn(chance, 4000, 2, nulls.zipf(30)),
        nulls.drawn(chance, 4000, size, popularity),
    ]
    result = sqlmine.mine(pd.DataFrame(nulls.joined(parts, "part")), **COMPARE)
    assert result.rule_count > 100
    assert result.contrast_count == 0


def test_no_contrast_is_said_plainly(shop):
    flags = ["--by", "order_id % 2 AS odd", "--compare"]
    printed = CliRunner().invoke(main, ["mine", str(shop), *flags]).stdout
    assert "No rule differs between the segments" in printed

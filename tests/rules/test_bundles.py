"""Items that are bought together come back as one group, and lead the first look."""

import random

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import sqlmine
from benchmarks import nulls
from sqlmine.cli import main
from tests.support.orders import COLUMNS, assert_mines_right
from tests.support.results import assert_equals_oracle, keyed


def with_planted(groups, seed=0, baskets=12_000):
    """Each item of a group is in nine of ten of the baskets that the group was planted in."""
    chance = np.random.default_rng(seed)
    parts = [pd.DataFrame(nulls.drawn(chance, baskets, 5, nulls.zipf(300)))]
    for items in groups:
        tids = chance.choice(baskets, 200, replace=False)
        parts += [pd.DataFrame({"tid": tids[chance.random(200) < 0.9], "item": x}) for x in items]
    return pd.concat(parts)


def bundles_of(result):
    return {items for items, *_ in keyed(result, "bundles")}


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("first", [1000, 200], ids=["new items", "items that also sell alone"])
@pytest.mark.parametrize("seed", range(3))
def test_planted_bundles_of_two_to_eight_items_come_back_whole(seed, first):
    groups = {tuple(range(first + 10 * size, first + 11 * size)) for size in range(2, 9)}
    assert bundles_of(sqlmine.mine(with_planted(groups, seed))) == groups


@pytest.mark.parametrize("size, others, extras", [(8, 5, 0), (8, 5, 3), (2, 1, 0)])
def test_a_kit_that_fills_all_the_baskets_of_its_size_is_a_bundle(warehouse, size, others, extras):
    chance, kit = random.Random(0), tuple(f"k{n}" for n in range(size))
    stock = [f"n{n}" for n in range(40)]
    baskets = [chance.sample(stock, chance.randint(1, others)) for _ in range(900)]
    baskets += [[*kit, *chance.sample(stock, chance.randint(0, extras))] for _ in range(100)]
    warehouse.load(baskets)
    options = {"min_count": 20, "max_length": 2, "bundles": True}
    result = warehouse.mine(**options)
    assert bundles_of(result) == {kit}
    assert_equals_oracle(result, baskets, **options)


def test_giant_baskets_that_hold_most_things_make_no_kit(mine):
    chance, stock = random.Random(0), [f"n{n}" for n in range(30)]
    baskets = [chance.sample(stock, 26 if n % 5 == 0 else 1) for n in range(2000)]
    result = mine(baskets, min_count=9, max_length=2, measures="phi", bundles=True)
    assert min(rule["phi"] for rule in result.rules.to_dicts()) > 0.5
    assert result.bundle_count == 0


def test_a_best_seller_stays_in_its_bundle():
    group = (20, 1001, 1002, 1003)
    assert bundles_of(sqlmine.mine(with_planted([group]))) == {group}


def test_a_long_ring_of_pairs_is_one_bundle(mine):
    names = np.random.default_rng(0).permutation(40).astype(str).tolist()
    baskets = [[names[at - 1], names[at]] for at in range(40)] * 20
    result = mine(baskets, min_count=5, bundles=True, rules=False)
    assert [(row["size"], row["support_count"]) for row in result.bundles.to_dicts()] == [(40, 800)]


def test_every_engine_gives_each_segments_bundles(warehouse):
    lines = with_planted([(1000, 1001), (1002, 1003, 1004)], baskets=1200)
    rows = [
        dict.fromkeys(COLUMNS)
        | {"tid": tid, "item": f"i{item}", "week": tid % 2, "times": 1 + tid % 3}
        for tid, item in lines[lines.item > 10].to_numpy().tolist()
    ]
    options = {"transaction": ["tid"], "by": ["week"], "weight": "times", "max_length": 2}
    result = assert_mines_right(warehouse, rows, min_count=30, bundles=True, **options)
    assert result.bundle_count == 4


def test_the_first_look_prints_bundles_and_then_only_rules_between_them(shop):
    printed = " ".join(CliRunner().invoke(main, ["mine", str(shop)]).stdout.split())
    bundles, _, links = printed.partition("The best rules that link")
    assert "gin, tonic water" in bundles
    assert "gin tonic water" not in links
    assert "tonic water gin" not in links
    assert "cereal milk" in links


def test_a_notebook_shows_the_bundles_and_both_lifts(shop):
    page = sqlmine.mine(shop)._repr_html_()
    assert "<li>coffee, croissant, newspaper (183 transactions)</li>" in page
    assert "size adjusted lift" in page


def test_bundles_can_be_turned_off_and_attributes_have_none(shop):
    assert sqlmine.mine(shop, bundles=False).bundles is None
    assert sqlmine.mine(shop.with_name("customers.csv"), layout="attributes").bundles is None


def test_real_shops_have_real_bundles(data):
    retail = sqlmine.mine(data / "online_retail.csv.gz", item="Description", where="Quantity > 0")
    leading = [" ".join(row["items"]) for row in retail.bundles.to_dicts(20)]
    for family in ("TEACUP AND SAUCER", "ALARM CLOCK", "PAPER CHAIN", "LUNCH BAG"):
        assert sum(family in items for items in leading) == 1
    files = (f"'{data}/completejourney_{name}.parquet'" for name in ("transactions", "products"))
    journey = sqlmine.mine(f"FROM {' JOIN '.join(files)} USING (product_id)", item="product_type")
    assert ["FROSTING", "LAYER CAKE MIX"] in [row["items"] for row in journey.bundles.to_dicts(20)]

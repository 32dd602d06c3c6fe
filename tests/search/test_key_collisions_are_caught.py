"""Itemsets that share a key never give a wrong result."""

import pytest

import sqlmine
from sqlmine.db import templates
from tests.support import ALGORITHMS
from tests.support.results import assert_equals_oracle


@pytest.fixture
def weaken_keys(monkeypatch):
    """Makes every template hash this function of an item's rank, and not the rank itself."""
    templates._share_macros()
    shared = templates._environment.globals
    key = shared["item_hash"]
    return lambda term: monkeypatch.setitem(
        shared, "item_hash", lambda rank: key(term.format(rank))
    )


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_colliding_keys_are_noticed_and_replaced(mine, algorithm, weaken_keys):
    # Ranks count from 1 plus the salt, so only the first attempt has two items with one key.
    weaken_keys("greatest({}, 2)")
    baskets, levels = ["ABC", "ABD", "AC", "BD"], []
    result = mine(baskets, algorithm=algorithm, min_count=1, progress=levels.append)
    assert_equals_oracle(result, baskets, min_count=1)
    assert [level.size for level in levels].count(1) == 2


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_keys_that_always_collide_give_no_result(mine, algorithm, weaken_keys):
    weaken_keys("({}) % 3")
    with pytest.raises(sqlmine.Error, match="collided"):
        mine("ABC ABD", algorithm=algorithm, min_count=1)


def test_a_script_stops_at_colliding_keys(duck, weaken_keys):
    weaken_keys("greatest({}, 2)")
    duck.load(["AB", "CD"])
    options = {"transaction": "tid", "item": "item", "min_count": 1, "max_length": 2}
    with pytest.raises(sqlmine.Error, match="itemsets share a key"):
        duck.run_script(sqlmine.compile("lines", dialect="duckdb", **options))
    assert duck.tables() == {"lines"}

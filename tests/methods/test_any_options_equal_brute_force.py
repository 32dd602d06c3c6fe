"""Any kind of threshold, with any options and any algorithm, gives the brute-force tables.

SQLMINE_SEEDS=1000-3000 tries other seeds, and SQLMINE_NO_HINTS=1 tries all with DuckDB's settings
locked.
"""

import os

import pytest

from sqlmine.methods import top
from tests.support.baskets import TWINS_AND_A_RARITY
from tests.support.orders import assert_mines_right
from tests.support.random_runs import random_run
from tests.support.results import assert_equals_oracle

CHOSEN_SEEDS = os.environ.get("SQLMINE_SEEDS")
SEEDS = range(*map(int, (CHOSEN_SEEDS or "0-350").split("-")))


@pytest.mark.sweep(quick=len(SEEDS) if CHOSEN_SEEDS else 14)
@pytest.mark.parametrize("seed", SEEDS)
def test_random_options_equal_brute_force(duck, seed, monkeypatch):
    monkeypatch.setattr(top, "ITEMSETS_WORTH_A_LOOK", 0)
    if os.environ.get("SQLMINE_NO_HINTS") or seed % 8 == 0:
        duck.db.execute("SET lock_configuration = true")
    rows, options = random_run(seed)
    assert_mines_right(duck, rows, **options)


@pytest.mark.also_on("trino")
@pytest.mark.parametrize(
    "options",
    [
        {"itemsets": "closed", "min_count": 20, "exclude": "it's (*", "max_length": 2},
        {"itemsets": "self_sufficient", "min_count": 9, "significance": 0.9, "max_length": 3},
        {"top": 6, "consequent": "rare", "antecedent": "i*", "max_length": 2, "min_count": 3},
        {"measures": "all", "negative": True, "min_count": 4, "max_length": 2},
    ],
    ids=["closed", "self-sufficient", "anchored", "measures"],
)
def test_every_engine_gives_the_brute_force_tables(warehouse, options):
    baskets = TWINS_AND_A_RARITY * (4 if "significance" in options else 1)
    warehouse.load(baskets)
    result = warehouse.mine(**options)
    assert_equals_oracle(result, baskets, **options)
    assert result.rule_count

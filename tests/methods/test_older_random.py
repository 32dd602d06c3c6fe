"""x"""

import random

import pytest

from sqlmine.methods import top
from tests.support import ALGORITHMS
from tests.support.baskets import correlated_baskets, random_options, selecting_options
from tests.support.orders import assert_mines_right, encoding_options, order_lines
from tests.support.results import assert_equals_oracle


@pytest.fixture(autouse=True)
def eager_floor(monkeypatch):
    monkeypatch.setattr(top, "ITEMSETS_WORTH_A_LOOK", 0)


@pytest.mark.parametrize("seed", range(150))
def test_random_options(mine, seed):
    baskets = correlated_baskets(seed)
    options = selecting_options(seed, {item for basket in baskets for item in basket} - {None})
    result = mine(baskets, algorithm=ALGORITHMS[seed % len(ALGORITHMS)], **options)
    assert_equals_oracle(result, baskets, **options)


@pytest.mark.parametrize("seed", range(50))
def test_with_segments_weights_and_values(duck, seed):
    rows = order_lines(seed, transactions=150, items=8, width=2)
    reading = {
        k: v for k, v in encoding_options(seed).items() if k not in ("label", "taxonomy", "level")
    }
    options = selecting_options(seed + 1000, {row["item"] for row in rows} - {None})
    if "value" in reading:
        options["rules"] = True
        if "top" in options and "min_count" in options:
            options["rank_by"] = "consequent_value"
    assert_mines_right(
        duck, rows, algorithm=ALGORITHMS[seed % len(ALGORITHMS)], **options, **reading
    )


@pytest.mark.parametrize("seed", range(80))
def test_random_combinations(duck, seed):
    items = random.Random(seed).choice([7, 12, 90])
    options = random_options(seed, 60) | encoding_options(seed)
    if options["max_transaction_size"]:
        options.pop("label", None)  # The oracle also counts the labels of what is left out.
    options["algorithm"] = ALGORITHMS[seed % len(ALGORITHMS)]
    assert_mines_right(duck, order_lines(seed, items=items, width=3), **options)

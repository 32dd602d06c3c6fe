"""Keys, visits, segments, weights, labels, taxonomies and values, in random combinations."""

import random

import pytest

from sqlmine.db import dialect
from sqlmine.search import cover
from tests.orders import assert_mines_right, encoding_options, order_lines
from tests.support import ALGORITHMS, random_options


@pytest.mark.parametrize("seed", range(80))
def test_random_combinations(duck, seed):
    items = random.Random(seed).choice([7, 12, 90])
    options = random_options(seed, 60) | encoding_options(seed)
    if options["max_transaction_size"]:
        options.pop("label", None)  # The oracle also counts the labels of what is left out.
    options["algorithm"] = ALGORITHMS[seed % len(ALGORITHMS)]
    assert_mines_right(duck, order_lines(seed, items=items, width=3), **options)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("items", [6, 90], ids=["dense", "sparse"])
def test_heavy_weights_in_pieces_and_shares(duck, algorithm, items, monkeypatch):
    monkeypatch.setitem(dialect._macros("duckdb"), "rows_per_chunk", 500)
    monkeypatch.setattr(cover, "WORDS_PER_BATCH", 150)
    rows = order_lines(1, transactions=300, items=items)
    for row in rows:
        row["times"] = 1 + row["tid"] * 7 % 37
    options = {"transaction": ["tid"], "weight": "times", "value": "price", "by": ["Store"]}
    options |= {"min_support": 0.03, "min_confidence": 0.8, "algorithm": algorithm}
    assert assert_mines_right(duck, rows, **options).rule_count

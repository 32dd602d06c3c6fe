"""Every algorithm gives the brute-force answer, whatever the shape of the data."""

import random

import pytest

from sqlmine.db import dialect
from sqlmine.search import counters, pairs, scheduler
from tests.support import ALGORITHMS
from tests.support.baskets import random_baskets
from tests.support.results import assert_equals_oracle

EACH_ALGORITHM = pytest.mark.parametrize("algorithm", ALGORITHMS)
AROUND_A_WORD = [62, 63, 64, 65, 126, 127, 128, 129]


def random_options(seed, transactions):
    chance = random.Random(seed)
    threshold = chance.choice(
        [
            {"min_count": chance.randint(2, 4) + transactions // 30},
            {"min_support": chance.choice([0.05, 0.07, 0.1, 0.28]), "min_count": 2},
        ]
    )
    return threshold | {
        "min_confidence": chance.choice([None, None, 0.25, 0.6, 0.75, 1]),
        "min_lift": chance.choice([None, None, None, 1, 1.2, 2]),
        "max_length": chance.choice([None, None, None, None, 1, 2, 3, 4]),
        "max_antecedent": chance.choice([None, None, None, 1, 2]),
        "max_consequent": chance.choice([None, None, None, 1, 2]),
        "max_transaction_size": chance.choice([None, None, None, 5]),
    }


@pytest.mark.parametrize("seed", range(30))
@EACH_ALGORITHM
def test_random_data_and_thresholds(mine, algorithm, seed):
    chance = random.Random(seed)
    transactions = chance.choice([3, 20, 60, 200])
    items, width = chance.choice([(3, 3), (8, 7), (30, 5), (150, 4)])
    baskets = random_baskets(seed, transactions=transactions, items=items, width=width)
    options = random_options(seed, transactions)
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)


@pytest.mark.parametrize("padding", [0, 300], ids=["dense", "sparse"])
@pytest.mark.parametrize("transactions", [*AROUND_A_WORD, 2016, 2017, 4100])
@EACH_ALGORITHM
def test_transactions_around_word_and_row_boundaries(mine, algorithm, transactions, padding):
    chance = random.Random(transactions)
    baskets = [["A", *chance.sample("BCDEF", 3)] for _ in range(transactions)]
    baskets += ["BCDEF"] * transactions + [[f"pad{number // 2}"] for number in range(padding)]
    options = {"min_count": 2, "min_confidence": 0.7}
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)


@pytest.mark.parametrize("items", AROUND_A_WORD)
@EACH_ALGORITHM
def test_dense_items_around_word_boundaries(mine, algorithm, items):
    chance = random.Random(items)
    names = [f"i{number:03}" for number in range(items)]
    baskets = [chance.sample(names, items // 6) for _ in range(60)]
    baskets += [names[start : start + 4] for start in range(0, items, 4)] * 4
    options = {"min_count": 4, "min_confidence": 0.9}
    result = mine(baskets, algorithm=algorithm, **options)
    assert result.item_count == items
    assert_equals_oracle(result, baskets, **options)


@pytest.mark.parametrize("siblings", AROUND_A_WORD)
@EACH_ALGORITHM
def test_siblings_around_word_boundaries(mine, algorithm, siblings):
    # The hub is the rarest item, so all of its partners are siblings in one class.
    names = [f"i{number:03}" for number in range(siblings)]
    baskets = [["hub", *names[start : start + 4]] for start in range(0, siblings, 3)] * 2
    baskets += [[name] for name in names] * 90
    options = {"min_count": 2, "max_consequent": 1}
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)


@pytest.mark.parametrize("items, width", [(9, 9), (120, 6)], ids=["dense", "sparse"])
@EACH_ALGORITHM
def test_work_cut_into_batches(mine, algorithm, items, width, monkeypatch):
    monkeypatch.setattr(scheduler, "CANDIDATES_PER_BATCH", 25)
    monkeypatch.setattr(counters.FPGrowth, "LIGHT_WORDS", 0)
    monkeypatch.setattr(pairs, "MOST_BUCKETS", 256)
    baskets = random_baskets(7, transactions=150, items=items, width=width)
    reported = []
    result = mine(baskets, algorithm=algorithm, min_count=3, progress=reported.append)
    assert_equals_oracle(result, baskets, min_count=3)
    assert tuple(reported) == result.levels
    assert sum(level.frequent for level in reported) == result.itemset_count


@pytest.mark.parametrize("rows_per_chunk", [3, 200])
@EACH_ALGORITHM
def test_transactions_gathered_in_pieces(mine, algorithm, rows_per_chunk, monkeypatch):
    monkeypatch.setitem(dialect._macros("duckdb"), "rows_per_chunk", rows_per_chunk)
    baskets = random_baskets(8, transactions=rows_per_chunk + 20, items=120, width=6)
    assert_equals_oracle(mine(baskets, algorithm=algorithm, min_count=2), baskets, min_count=2)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_siblings_keep_their_bits_when_earlier_ones_are_dropped(mine, algorithm):
    implied, others = [f"a{n}" for n in range(5)], [f"b{n:02}" for n in range(62)]
    baskets = [["hub", *implied, *pair] for pair in zip(others[::2], others[1::2], strict=True)] * 2
    baskets += [[item] for item in others] * 61 + [[item] for item in implied] * 70
    baskets += [["hub", *implied, item] for item in others] + [[item] for item in others] * 62
    options = {"min_count": 2, "max_length": 3, "itemsets": "generators", "rules": False}
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)

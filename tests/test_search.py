"""Every algorithm gives the brute-force answer, whatever the shape of the data."""

import random

import pytest

import sqlmine
from sqlmine.db import dialect, templates
from sqlmine.search import counters, pairs, scheduler
from tests.support import ALGORITHMS, assert_equals_oracle, random_baskets, random_options

pytestmark = pytest.mark.parametrize("algorithm", ALGORITHMS)
AROUND_A_WORD = [62, 63, 64, 65, 126, 127, 128, 129]


@pytest.mark.parametrize("seed", range(30))
def test_random_data_and_options(mine, algorithm, seed):
    chance = random.Random(seed)
    transactions = chance.choice([3, 20, 60, 200])
    items, width = chance.choice([(3, 3), (8, 7), (30, 5), (150, 4)])
    baskets = random_baskets(seed, transactions=transactions, items=items, width=width)
    options = random_options(seed, transactions)
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)


@pytest.mark.parametrize("padding", [0, 300], ids=["dense", "sparse"])
@pytest.mark.parametrize("transactions", [*AROUND_A_WORD, 2016, 2017, 4100])
def test_transactions_around_word_and_row_boundaries(mine, algorithm, transactions, padding):
    chance = random.Random(transactions)
    baskets = [["A", *chance.sample("BCDEF", 3)] for _ in range(transactions)]
    baskets += ["BCDEF"] * transactions + [[f"pad{number // 2}"] for number in range(padding)]
    options = {"min_count": 2, "min_confidence": 0.7}
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)


@pytest.mark.parametrize("items", AROUND_A_WORD)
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
def test_siblings_around_word_boundaries(mine, algorithm, siblings):
    # The hub is the rarest item, so all of its partners are siblings in one class.
    names = [f"i{number:03}" for number in range(siblings)]
    baskets = [["hub", *names[start : start + 4]] for start in range(0, siblings, 3)] * 2
    baskets += [[name] for name in names] * 90
    options = {"min_count": 2, "max_consequent": 1}
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)


@pytest.mark.parametrize("items, width", [(9, 9), (120, 6)], ids=["dense", "sparse"])
def test_work_cut_into_shares(mine, algorithm, items, width, monkeypatch):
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
def test_transactions_gathered_in_pieces(mine, algorithm, rows_per_chunk, monkeypatch):
    monkeypatch.setitem(dialect._macros("duckdb"), "rows_per_chunk", rows_per_chunk)
    baskets = random_baskets(8, transactions=rows_per_chunk + 20, items=120, width=6)
    assert_equals_oracle(mine(baskets, algorithm=algorithm, min_count=2), baskets, min_count=2)


def weaken_keys(monkeypatch, salts):
    """Give the third and the fourth item the same key, under these salts."""
    render = templates.render

    def weakened(template, /, **values):
        sql = render(template, **values)
        if values.get("salt") in salts:
            return sql.replace("CAST(name_rank AS BIGINT)", "least(name_rank, 3)")
        return sql

    monkeypatch.setattr(templates, "render", weakened)


def test_colliding_keys_are_noticed_and_replaced(mine, algorithm, monkeypatch):
    weaken_keys(monkeypatch, salts={0})
    baskets = ["ABC", "ABD", "AC", "BD"]
    assert_equals_oracle(mine(baskets, algorithm=algorithm, min_count=1), baskets, min_count=1)


def test_keys_that_always_collide_give_no_result(mine, algorithm, monkeypatch):
    weaken_keys(monkeypatch, salts=range(100))
    with pytest.raises(sqlmine.Error, match="collided"):
        mine("ABC ABD", algorithm=algorithm, min_count=1)

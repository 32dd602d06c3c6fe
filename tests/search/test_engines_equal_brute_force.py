"""Every engine counts rightly. Spark takes seconds a run, so each case is made to catch much."""

import random

import pytest

from sqlmine.search import counters, scheduler
from tests.support import COUNTERS, RESULTS
from tests.support.baskets import random_baskets, sharp_baskets
from tests.support.results import assert_equals_oracle


@pytest.mark.also_on("trino", "spark_cluster")
@pytest.mark.parametrize("algorithm", COUNTERS)
def test_sparse_data_with_high_bits_and_several_words(warehouse, algorithm):
    baskets = sharp_baskets()
    options = {"min_count": 2, "min_confidence": 0.75, "max_length": 4}
    warehouse.load(baskets)
    assert_equals_oracle(warehouse.mine(algorithm=algorithm, **options), baskets, **options)
    assert warehouse.tables() == {"lines"} | RESULTS


@pytest.mark.also_on("trino", "zetasql")
@pytest.mark.parametrize("algorithm", ["eclat", "fpgrowth", "nodeset"])
def test_dense_integers_with_exact_thresholds(warehouse, algorithm):
    chance = random.Random(3)
    # 2 must sort before 10, and 0.07 of 100 is 7.
    baskets = [[*chance.sample(range(2, 70), 11), 2**40] for _ in range(93)]
    baskets += [[0, 1, 1, None, 2**40]] * 7 + [list(range(30))]
    options = {"min_support": 0.07, "min_lift": 1, "max_transaction_size": 12, "max_antecedent": 1}
    warehouse.load(baskets)
    result = warehouse.mine(algorithm=algorithm, **options)
    assert_equals_oracle(result, baskets, **options)
    assert (result.min_count, result.oversized_rows, result.rows_without_item) == (7, 30, 7)


@pytest.mark.also_on("trino", "zetasql")
def test_work_cut_into_batches_under_a_tight_limit(warehouse, monkeypatch):
    monkeypatch.setattr(scheduler, "CANDIDATES_PER_BATCH", 6)
    monkeypatch.setattr(counters.FPGrowth, "LIGHT_WORDS", 0)
    baskets = random_baskets(2, transactions=40, items=5, width=5)
    options = {"min_count": 2, "min_confidence": 0.9, "max_length": 3}
    warehouse.load(baskets)
    assert_equals_oracle(warehouse.mine(max_results=30, **options), baskets, **options)


@pytest.mark.also_on("trino", "zetasql")
def test_nothing_frequent_gives_empty_typed_tables(warehouse):
    warehouse.load_rows([(1, "A"), (1, None), (2, None), (None, "A")])
    result = warehouse.mine(min_support=0.9)
    assert (result.transactions, result.highest_support, result.itemset_count) == (2, 0.5, 0)
    assert (result.rows_without_transaction, result.rows_without_item) == (1, 2)
    assert result.rules.to_arrow().column_names[:2] == ["antecedent", "consequent"]
    assert warehouse.sql("SELECT sum(lift) AS total FROM sqlmine_rules")[0]["total"] in (None, 0)

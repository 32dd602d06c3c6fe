"""One suite for every engine. Spark takes seconds a run, so each case is made to catch much."""

import logging
import random

import pytest

import sqlmine
from benchmarks.workloads import WORKLOADS
from sqlmine.db import Name
from sqlmine.db.quoting import quote
from sqlmine.search import counters, scheduler
from tests.support import (
    AWKWARD,
    RESULTS,
    assert_equals_oracle,
    counts,
    listening,
    random_baskets,
    sharp_baskets,
)

COUNTERS = ["apriori", "eclat", "fpgrowth", "nodeset"]


@pytest.mark.parametrize("algorithm", COUNTERS)
def test_sparse_data_with_high_bits_and_several_words(warehouse, algorithm):
    baskets = sharp_baskets()
    options = {"min_count": 2, "min_confidence": 0.75, "max_length": 4}
    warehouse.load(baskets)
    assert_equals_oracle(warehouse.mine(algorithm=algorithm, **options), baskets, **options)
    assert warehouse.tables() == {"lines"} | RESULTS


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


def test_shares_and_counted_rules(warehouse, monkeypatch):
    monkeypatch.setattr(scheduler, "CANDIDATES_PER_BATCH", 6)
    monkeypatch.setattr(counters.FPGrowth, "LIGHT_WORDS", 0)
    baskets = random_baskets(2, transactions=40, items=5, width=5)
    options = {"min_count": 2, "min_confidence": 0.9, "max_length": 3}
    warehouse.load(baskets)
    assert_equals_oracle(warehouse.mine(max_results=30, **options), baskets, **options)


def test_users_text_stays_text(warehouse):
    # Spark's catalog takes only plain names for tables, but any for columns.
    column, own_name = "it's; a ${x} {{ y }} %s", "name"
    baskets = [AWKWARD[start : start + 2] for start in range(len(AWKWARD))]
    warehouse.load([*baskets, ["left ${out}"]])
    select = (
        f"SELECT tid AS {own_name}, item AS {quote(Name(column), warehouse.dialect)} FROM lines"
    )
    result = warehouse.mine(
        f"{select}; -- done",
        transaction=own_name,
        item=column,
        where=f"name < {len(baskets)}",
        min_count=1,
    )
    assert_equals_oracle(result, baskets, min_count=1)
    assert warehouse.open().options["item"] == column


def test_a_select_stays_in_its_own_dialect(warehouse):
    select = {
        "duckdb": "SELECT 1 AS tid, unnest([x * 2 for x in [1, 2]]) AS item",
        "postgres": "SELECT 1 AS tid, 2 ^ generate_series(1, 2) AS item",
        "spark": "SELECT 1 AS tid, item FROM explode(array(1 ^ 3, 4)) AS t (item)",
        "clickhouse": "SELECT 1 AS tid, item FROM system.one ARRAY JOIN range(2, 5, 2) AS item",
    }[warehouse.dialect]
    result = warehouse.mine(select, min_count=1, rules=False, max_length=1)
    assert [row["item"] for row in result.items.to_dicts()] == [2, 4]


def test_nothing_frequent_gives_empty_typed_tables(warehouse):
    warehouse.load_rows([(1, "A"), (1, None), (2, None), (None, "A")])
    result = warehouse.mine(min_support=0.9)
    assert (result.transactions, result.highest_support, result.itemset_count) == (2, 0.5, 0)
    assert (result.rows_without_transaction, result.rows_without_item) == (1, 2)
    assert result.rules.to_arrow().column_names[:2] == ["antecedent", "consequent"]
    assert warehouse.sql("SELECT sum(lift) AS total FROM sqlmine_rules")[0]["total"] in (None, 0)


def test_results_go_to_another_schema_and_survive_reruns_and_failures(warehouse, tmp_path):
    warehouse.sql(f"CREATE {warehouse.schema_word} marts")
    warehouse.load(["AB", "A"])
    warehouse.mine(min_count=1, max_length=1, into="marts.sqlmine")
    warehouse.sql("CREATE VIEW marts.best AS SELECT count(*) AS n FROM marts.sqlmine_rules")

    statements = []
    with listening(statements.append):
        result = warehouse.mine(min_count=1, into="marts.sqlmine")
    assert all(sql.startswith(f"/* sqlmine run {result.run_id} */") for sql in statements)
    assert warehouse.sql("SELECT n FROM marts.best") == [{"n": 2}]

    with pytest.raises(sqlmine.LimitError):
        warehouse.mine(min_count=1, max_results=2, into="marts.sqlmine")

    def interrupt(sql):
        if "One row per frequent pair in each order" in sql:
            raise KeyboardInterrupt

    with listening(interrupt), pytest.raises(KeyboardInterrupt):
        warehouse.mine(min_count=2, into="marts.sqlmine")

    assert warehouse.open("marts.sqlmine") == result
    assert counts(result) == {"A": 2, "B": 1, "AB": 1}
    assert (warehouse.tables(), warehouse.tables("marts")) == ({"lines"}, RESULTS | {"best"})
    assert result.rules.to_pandas()["confidence"].tolist() == [1, 0.5]
    result.rules.write(tmp_path / "rules.csv")
    assert '"[""B""]","[""A""]",1,1,2,0.5,1.0' in (tmp_path / "rules.csv").read_text()


def test_a_users_table_is_never_replaced(warehouse):
    warehouse.load(["AB"])
    warehouse.create("sqlmine_pairs", "SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="did not create"):
        warehouse.mine(min_count=1)
    assert warehouse.sql("SELECT * FROM sqlmine_pairs") == [{"precious": 42}]


@pytest.mark.parametrize(
    "source, options, message",
    [
        ("line", {}, "no table or view 'line'. Tables: 'lines'"),
        ("lines", {"item": "iten"}, "no column 'iten'. Columns: 'item', 'tid'"),
        ("lines", {"where": "price > 0"}, "price"),
        ("lines", {"into": "nowhere.basket"}, "nowhere"),
    ],
)
def test_mistakes_name_their_cause(warehouse, source, options, message, caplog):
    caplog.set_level(logging.CRITICAL, "SQLQueryContextLogger")
    warehouse.load(["AB"])
    with pytest.raises(sqlmine.Error, match=message) as raised:
        warehouse.mine(source, min_count=1, **options)
    assert len(str(raised.value).splitlines()) <= 3
    assert warehouse.tables() == {"lines"}


@pytest.mark.parametrize("name", ["groceries", "retail", "mushroom"])
def test_workload_counts(warehouse, data, name):
    workload = WORKLOADS[name]
    warehouse.load_workload(workload, data)
    result = warehouse.mine(
        min_support=workload.min_support,
        min_confidence=workload.min_confidence,
        max_consequent=None if workload.all_rules else 1,
    )
    assert (result.transactions, result.itemset_count) == (workload.transactions, workload.itemsets)
    assert result.rule_count == (workload.all_rules or workload.single_rules)
    size = {"spark": "size", "postgres": "cardinality"}.get(warehouse.dialect, "length")
    single = warehouse.sql(f"SELECT count(*) AS n FROM sqlmine_rules WHERE {size}(consequent) = 1")
    assert single == [{"n": workload.single_rules}]

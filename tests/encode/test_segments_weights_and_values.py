"""Each segment is mined on its own, weights repeat a transaction, and values add up."""

import pytest

import sqlmine
from sqlmine.db import dialect
from sqlmine.search import cover
from tests.support import ALGORITHMS
from tests.support.orders import assert_mines_right, order_lines
from tests.support.results import counts, rules
from tests.support.rows import mine_rows

WEIGHTED = {"transaction": ["till", "tid"], "weight": "times", "by": ["Store"], "value": "price"}


def test_small_segments_are_named_with_the_cure(db):
    db.execute("""CREATE TABLE t AS
        SELECT 'big' AS land, range AS tid, range % 9 AS item FROM range(2000)
        UNION ALL SELECT 'tiny', -1, range FROM range(40)""")
    options = {"db": db, "by": "land", "min_support": 0.01}
    cure = r"land='tiny' \(1 of 1\)\. Try min_count=10 or min_transactions=1000\."
    with pytest.raises(sqlmine.LimitError, match=cure):
        sqlmine.mine("t", **options)
    assert (
        "One transaction makes a rule in 1 of"
        in sqlmine.mine("t", max_length=1, **options).notes[0]
    )
    assert sqlmine.mine("t", min_count=10, **options).itemset_count == 9
    result = sqlmine.mine("t", min_transactions=1000, **options)
    assert result.segments.to_dicts() == [
        {"transactions": 2000, "min_count": 20, "status": "mine_rows", "land": "big"},
        {"transactions": 1, "min_count": 1, "status": "skipped", "land": "tiny"},
    ]


def test_a_run_without_segments_drops_only_its_own_table_of_them(db, mine):
    mine("AB", min_count=1, by="tid % 2 AS half")
    assert mine(min_count=1).segments is None
    db.execute("CREATE TABLE sqlmine_segments AS SELECT 42")
    mine(min_count=1)
    assert db.execute("FROM sqlmine_segments").fetchall() == [(42,)]


def test_values_sum_repeats_and_rank_by_money():
    rows = "(1, 'A', 2, 1), (1, 'B', 1, 5), (1, 'B', -1, 1), (2, 'A', NULL, 1), "
    rows += "(2, 'B', 3, 2), (3, 'C', 1, 9)"
    result = mine_rows(rows, "tid, item, n, price", value="n * price")
    rule = rules(result)["A>B"]
    assert (rule["antecedent_value"], rule["consequent_value"]) == (2, 10)
    assert rule["incremental_value"] == pytest.approx(10 * (1 - 1 / 1.5))
    assert result.rules.to_dicts(1)[0]["consequent"] == ["B"]
    assert result.notes == ["Lines with a negative value, which count: 1."]


def test_a_weight_of_trillions_counts_exactly():
    result = mine_rows(
        "(1, 'A', 1e14), (1, 'B', 1e14), (2, 'A', 3)", "tid, item, w", weight="w", algorithm="eclat"
    )
    assert counts(result) == {"A": 10**14 + 3, "B": 10**14, "AB": 10**14}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("items", [6, 90], ids=["dense", "sparse"])
def test_heavy_weights_count_exactly_in_pieces_and_batches(duck, algorithm, items, monkeypatch):
    monkeypatch.setitem(dialect._macros("duckdb"), "rows_per_chunk", 500)
    monkeypatch.setattr(cover, "WORDS_PER_BATCH", 150)
    rows = order_lines(1, transactions=300, items=items)
    for row in rows:
        row["times"] = 1 + row["tid"] * 7 % 37
    options = {"transaction": ["tid"], "weight": "times", "value": "price", "by": ["Store"]}
    options |= {"min_support": 0.03, "min_confidence": 0.8, "algorithm": algorithm}
    assert assert_mines_right(duck, rows, **options).rule_count


@pytest.mark.parametrize("algorithm, items", [("eclat", 60), ("fpgrowth", 7)])
def test_every_engine_takes_weights_segments_labels_and_values(warehouse, algorithm, items):
    options = WEIGHTED | {"label": "title", "min_support": 0.08, "min_transactions": 30}
    rows = order_lines(3, items=items)
    result = assert_mines_right(warehouse, rows, algorithm=algorithm, max_length=3, **options)
    assert result.rule_count and result.negative_lines
    assert result.rules.to_arrow().column_names[12] == "Store"

"""Layouts, segments and the other ways of reading rows, on every engine."""

from datetime import timedelta

import pytest

import sqlmine
from tests import oracle_encoding
from tests.orders import COLUMNS, assert_mines_right, order_lines
from tests.support import RESULTS, assert_equals_oracle, assert_tables_equal, counts

WEIGHTED = {"transaction": ["till", "tid"], "weight": "times", "by": ["Store"], "value": "price"}
VISITS = {"transaction": ["visitor"], "time": "seen", "session_gap": timedelta(minutes=30)}


@pytest.mark.parametrize("algorithm, items", [("eclat", 60), ("fpgrowth", 7)])
def test_weights_segments_labels_and_values(warehouse, algorithm, items):
    options = WEIGHTED | {"label": "title", "min_support": 0.08, "min_transactions": 30}
    rows = order_lines(3, items=items)
    result = assert_mines_right(warehouse, rows, algorithm=algorithm, max_length=3, **options)
    assert result.rule_count and result.negative_lines
    assert result.rules.to_arrow().column_names[12] == "Store"


def test_visits_across_a_taxonomy_then_a_plain_run(warehouse):
    rows = order_lines(4)
    options = VISITS | {"taxonomy": "tree", "by": ["week"], "min_count": 9, "max_length": 3}
    assert assert_mines_right(warehouse, rows, **options).ungrouped_items == 2
    assert_mines_right(warehouse, rows, transaction=["tid"], min_count=9, max_length=1)
    assert warehouse.tables() == {"orders", "tree"} | RESULTS


def test_a_script_reads_rows_as_a_live_run_does(warehouse):
    rows = order_lines(5)
    options = WEIGHTED | {"label": "title", "min_support": 0.1, "max_length": 2}
    warehouse.load_table("orders", COLUMNS, [[row[column] for column in COLUMNS] for row in rows])
    quoted = options | {"by": '"Store"'}
    warehouse.run_script(
        sqlmine.compile("orders", dialect=warehouse.dialect, item="item", **quoted)
    )
    assert_tables_equal(warehouse.open(), oracle_encoding.tables(rows, options))


def test_lists(warehouse):
    array = {"spark": "array({})", "postgres": "ARRAY[{}]"}.get(warehouse.dialect, "[{}]")
    baskets = [["A", "B", "A"], ["A"], ["B", "C"]]
    lists = (array.format(", ".join(map(repr, basket))) for basket in baskets)
    select = " UNION ALL ".join(f"SELECT {each} AS goods" for each in lists)
    result = warehouse.mine(select, transaction=None, item=None, min_count=1)
    assert_equals_oracle(result, baskets, min_count=1)


def test_onehot(warehouse):
    columns = {"A": "BOOLEAN", "B": "BIGINT", "C": "TEXT", "D": "DOUBLE"}
    rows = [[True, 3, "Yes", 0.0], [False, 0, "NO", None], [True, None, "y", 0.5]]
    warehouse.load_table("flags", columns, rows)
    result = warehouse.mine("flags", layout="onehot", transaction=None, item=None, min_count=1)
    assert_equals_oracle(result, ["ABC", "", "ACD"], min_count=1)


def test_attributes(warehouse):
    rows = [[max(n - 20, 0) / 2, 1.0 if n % 2 else None, "x" if n else ""] for n in range(33)]
    warehouse.load_table("people", {"gain": "DOUBLE", "cars": "DOUBLE", "kind": "TEXT"}, rows)
    options = {"transaction": None, "item": None, "min_count": 1, "max_length": 1}
    assert counts(warehouse.mine("people", layout="attributes", **options)) == {
        **{"gain=0": 21, "gain=[0.5,2.5)": 4, "gain=[2.5,4.5)": 4, "gain=[4.5,6]": 4},
        **{"cars=1": 16, "kind=x": 32},
    }

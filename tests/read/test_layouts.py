"""Lists, one-hot tables, attributes and frames, and what is inferred about them."""

from itertools import chain

import pandas
import polars
import pyarrow
import pytest

import sqlmine
from tests.support import AWKWARD
from tests.support.baskets import random_baskets
from tests.support.results import assert_equals_oracle, keyed
from tests.support.rows import singles

BASKETS = [*random_baskets(1, transactions=60, items=8, width=4), [None]]
ITEMS = sorted({item for basket in BASKETS for item in basket if item})


def flags(yes, no, **others):
    return others | {item: [yes if item in basket else no for basket in BASKETS] for item in ITEMS}


@pytest.mark.parametrize(
    "frame", [pandas.DataFrame, polars.DataFrame, polars.LazyFrame, pyarrow.table]
)
@pytest.mark.parametrize(
    "columns, options",
    [
        (
            {
                "Order ID": [n for n, b in enumerate(BASKETS) for _ in b],
                "Product": [*chain(*BASKETS)],
            },
            {},
        ),
        ({"note": ["x"] * len(BASKETS), "goods": BASKETS}, {}),
        (flags(True, False), {}),
        (flags("YES", "no", id=list(range(len(BASKETS)))), {}),
        (flags(2.5, None, who=[f"c{n}" for n in range(len(BASKETS))]), {"layout": "onehot"}),
        (flags(1, 0, note=["x"] * len(BASKETS)), {"ignore": "note"}),
        (flags(1, 0, member=[1] * len(BASKETS)), {"columns": ",".join(ITEMS)}),
    ],
    ids=["long", "list", "booleans", "words", "quantities", "ignore", "columns"],
)
def test_every_layout_and_frame_gives_the_same_tables(db, frame, columns, options):
    result = sqlmine.mine(frame(columns), db=db, min_count=3, **options)
    assert_equals_oracle(result, BASKETS, min_count=3)
    assert not db.execute("FROM duckdb_views() WHERE NOT internal").fetchall()


def test_a_frame_need_be_readable_only_once():
    reader = pyarrow.table({"goods": BASKETS}).to_reader()
    assert_equals_oracle(sqlmine.mine(reader, min_count=3), BASKETS, min_count=3)


def test_the_summary_says_what_was_read():
    result = sqlmine.mine(pyarrow.table(flags(1, 0, id=range(len(BASKETS)))), min_count=3)
    assert result.reading == "onehot layout, transactions by row, items from 8 columns"
    assert result.notes == ["Taken for an index, and not mined: 'id'."]


def test_empty_and_missing_lists_are_transactions():
    result = sqlmine.mine("FROM (VALUES ([2, 10]), ([]), (NULL), ([2, NULL])) t (xs)", min_count=1)
    assert_equals_oracle(result, [[2, 10], [], [], [2]], min_count=1)


def test_wide_rows_merge_by_key_and_take_weights_and_segments():
    rows = "(1, 'n', 2, 1, 0), (1, 'n', 2, 0, 1), (2, 'n', 1, 1, 0), (3, 's', 4, 0, 0)"
    source = f'FROM (VALUES {rows}) t (k, shop, w, "A", "B")'
    result = sqlmine.mine(
        source, transaction="k", by="shop", weight="w", layout="onehot", min_count=1
    )
    found = {key: row["support"] for key, row in keyed(result, "itemsets").items()}
    assert found == {(("A",), "n"): 1, (("B",), "n"): 2 / 3, (("A", "B"), "n"): 2 / 3}
    assert result.transactions == 7


def test_awkward_columns_and_values_stay_text():
    frame = pyarrow.table({name: [name] for name in AWKWARD})
    assert singles(frame) == {f"{name}={name}": 1 for name in AWKWARD}
    assert singles(pyarrow.table({name: [1] for name in AWKWARD}), layout="onehot").keys() == {
        *AWKWARD
    }


@pytest.mark.parametrize(
    "options, message",
    [
        ({}, "--transaction and --item.*--layout attributes.*'a', 'b'"),
        ({"layout": "onehot"}, "'b' holds 'x'.*--ignore"),
        ({"layout": "onehot", "item": "a"}, "item has no meaning in the onehot layout"),
        ({"layout": "onehot", "bins": 3}, "bins has no meaning"),
        ({"layout": "attributes", "value": "a"}, "value has no meaning"),
        ({"layout": "attributes", "ignore": "a,b"}, "No column is left"),
        ({"layout": "attributes", "columns": "c"}, "no column 'c'"),
        ({"layout": "list", "item": "b"}, "'b' holds 'x', which is no list"),
        ({"layout": "list"}, "Name the column of lists"),
        ({"ignore": "a"}, "--layout onehot or --layout attributes"),
        ({"bins": "b=3"}, "'b', which holds 'x'"),
        ({"bins": "c=3"}, "no column 'c'"),
        ({"bins": 1}, "from 2 to"),
        ({"bins": {"a": [3, 2]}}, "rising edges"),
        ({"layout": "attributes", "time": "a", "session_gap": 5}, "time needs transaction"),
    ],
)
def test_mistakes_name_their_cause(options, message):
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.mine("SELECT 1 AS a, 'x' AS b", min_count=1, **options)


def test_a_list_beside_a_column_of_items_is_ambiguous():
    with pytest.raises(sqlmine.Error, match="may be in 'product' or in a column of lists"):
        sqlmine.mine("SELECT 1 AS order_id, 'a' AS product, ['x'] AS tags", min_count=1)


def test_pandas_own_types_become_items():
    frame = pandas.DataFrame(
        {
            "band": pandas.cut([1, 7, 99], [0, 5, 10]),
            "month": pandas.PeriodIndex(["2026-03"] * 3, freq="M"),
            "flag": pandas.arrays.SparseArray([True, False, False]),
        }
    )
    expected = {
        "band=(0.0, 5.0]": 1,
        "band=(5.0, 10.0]": 1,
        "month=2026-03": 3,
        "flag=true": 1,
        "flag=false": 2,
    }
    assert singles(frame) == expected


def test_every_engine_reads_lists(warehouse):
    array = {"spark": "array({})", "postgres": "ARRAY[{}]"}.get(warehouse.dialect, "[{}]")
    baskets = [["A", "B", "A"], ["A"], ["B", "C"]]
    lists = (array.format(", ".join(map(repr, basket))) for basket in baskets)
    select = " UNION ALL ".join(f"SELECT {each} AS goods" for each in lists)
    result = warehouse.mine(select, transaction=None, item=None, min_count=1)
    assert_equals_oracle(result, baskets, min_count=1)


def test_every_engine_reads_onehot_columns(warehouse):
    columns = {"A": "BOOLEAN", "B": "BIGINT", "C": "TEXT", "D": "DOUBLE"}
    rows = [[True, 3, "Yes", 0.0], [False, 0, "NO", None], [True, None, "y", 0.5]]
    warehouse.load_table("flags", columns, rows)
    result = warehouse.mine("flags", layout="onehot", transaction=None, item=None, min_count=1)
    assert_equals_oracle(result, ["ABC", "", "ACD"], min_count=1)

"""Lists, one-hot tables, attributes and frames, and what is inferred about them."""

from itertools import chain

import pandas
import polars
import pyarrow
import pytest

import sqlmine
from tests.support import AWKWARD, assert_equals_oracle, counts, keyed, random_baskets

BASKETS = [*random_baskets(1, transactions=60, items=8, width=4), [None]]
ITEMS = sorted({item for basket in BASKETS for item in basket if item})


def flags(yes, no, **others):
    return others | {item: [yes if item in basket else no for basket in BASKETS] for item in ITEMS}


def singles(select, **options):
    options = {"layout": "attributes", "min_count": 1, "max_length": 1} | options
    return counts(sqlmine.mine(select, **options))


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


def test_a_frame_that_can_be_read_only_once():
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
    "bins, expected",
    [
        (None, {"[1,26)": 25, "[26,51)": 25, "[51,76)": 25, "[76,1000]": 25}),
        (2, {"[1,51)": 50, "[51,1000]": 50}),
        ("width:2", {"[1,500.5)": 99, "[500.5,1000]": 1}),
        ({"AGE": [18, 65]}, {"(-inf,18)": 17, "[18,65)": 47, "[65,inf)": 36}),
        ({"age": [18]}, {"(-inf,18)": 17, "[18,inf)": 83}),
        (["9", "age=2"], {"[1,51)": 50, "[51,1000]": 50}),
        ("age=none", {str(age): 1 for age in [*range(1, 100), 1000]}),
    ],
)
def test_ways_to_bin(bins, expected):
    ages = "SELECT if(range = 0, 1000, range) AS age FROM range(100)"
    assert singles(ages, bins=bins) == {f"age={label}": n for label, n in expected.items()}


def test_a_value_that_fills_a_bin_gets_its_own_and_edges_are_stored():
    hours = "SELECT if(range < 30, range * 2 + 11, 40) AS h FROM range(60)"
    result = sqlmine.mine(hours, layout="attributes", min_count=1)
    expected = {"h=[11,31)": 10, "h=[31,40)": 5, "h=40": 30, "h=[41,51)": 5, "h=[51,69]": 10}
    assert counts(result) == expected
    assert sqlmine.open(result.db).bins["h"][1:3] == [
        {"label": "[31,40)", "low": 31, "high": 40},
        {"label": "40", "low": 40, "high": 40},
    ]


def test_weights_place_the_edges_as_repeated_rows_would():
    source = "SELECT range AS x, range % 5 AS w FROM range(40)"
    repeated = f"SELECT x FROM ({source}), range(4) WHERE range < w"
    assert singles(source, weight="w") == singles(repeated)


def test_few_numbers_codes_and_missing_values():
    source = """SELECT range + 1 AS PassengerId, range % 2 AS stars, '0' || range % 12 AS zip,
        CASE WHEN range = 0 THEN 'NA' WHEN range = 1 THEN '90+' ELSE range::TEXT END AS age,
        'nan'::DOUBLE AS gap, if(range = 0, 'NA', NULL) AS land,
        if(range < 2, 'None', 'Fir') AS tree
        FROM range(24)"""
    found = singles(source, bins=2)
    assert found == {
        **{"stars=0": 12, "stars=1": 12, "age=90+": 1, "age=[2,13)": 11, "age=[13,23]": 11},
        **{f"zip=0{n}": 2 for n in range(12)},
        **{"land=NA": 1, "tree=None": 2, "tree=Fir": 22},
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


def test_long_and_padded_numbers_are_codes_unless_bins_names_them():
    source = """SELECT 89014103211118510700 + range AS card, lpad(range::TEXT, 2, '0') AS month,
        if(range < 9, 'sale', 'refund') AS transaction FROM range(1, 13)"""
    found = singles(source, bins={"month": [7]})
    assert sum(item.startswith("card=8901410321111851") for item in found) == 12
    assert (found["month=(-inf,7)"], found["transaction=sale"]) == (6, 8)


def test_pandas_own_types():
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

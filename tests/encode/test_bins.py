"""Numbers in attributes are put in bins, and codes are not."""

import pytest

import sqlmine
from tests.support.results import counts
from tests.support.rows import singles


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
def test_each_way_to_bin_gives_its_edges(bins, expected):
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


def test_few_numbers_codes_and_missing_values_get_no_bins():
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


def test_long_and_padded_numbers_are_codes_unless_bins_names_them():
    source = """SELECT 89014103211118510700 + range AS card, lpad(range::TEXT, 2, '0') AS month,
        if(range < 9, 'sale', 'refund') AS transaction FROM range(1, 13)"""
    found = singles(source, bins={"month": [7]})
    assert sum(item.startswith("card=8901410321111851") for item in found) == 12
    assert (found["month=(-inf,7)"], found["transaction=sale"]) == (6, 8)


@pytest.mark.also_on("trino")
def test_every_engine_bins_attributes(warehouse):
    rows = [[max(n - 20, 0) / 2, 1.0 if n % 2 else None, "x" if n else ""] for n in range(33)]
    warehouse.load_table("people", {"gain": "DOUBLE", "cars": "DOUBLE", "kind": "TEXT"}, rows)
    options = {"transaction": None, "item": None, "min_count": 1, "max_length": 1}
    assert counts(warehouse.mine("people", layout="attributes", **options)) == {
        **{"gain=0": 21, "gain=[0.5,2.5)": 4, "gain=[2.5,4.5)": 4, "gain=[4.5,6]": 4},
        **{"cars=1": 16, "kind=x": 32},
    }


def test_raw_adult_keeps_its_high_gains(data):
    bins = sqlmine.mine(data / "adult_uci.csv.gz", layout="attributes", min_support=0.5).bins
    assert [each["label"] for each in bins["age"]] == ["[17,28)", "[28,37)", "[37,48)", "[48,90]"]
    assert [each["low"] for each in bins["capital-gain"]] == [0, 114, 4386, 7688]

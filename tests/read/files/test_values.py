"""Numbers, times and lists in text files get the right value, or an error with the line."""

from datetime import date, datetime

import pytest

import sqlmine
from sqlmine.db import Name, open_workspace
from sqlmine.db.duckdb import DuckDB
from sqlmine.options import Options
from sqlmine.read import files
from sqlmine.read.reader import NeededColumns


@pytest.fixture
def read(mine, db):
    """The values that the cells of a column `x` come to, when it is needed in that role."""

    def read(role, cells, separator=";"):
        quoted = (cell.replace('"', '""') for cell in cells)
        rows = [f'{number}{separator}"{cell}"' for number, cell in enumerate(quoted)]
        path = mine.save("\n".join([f"id{separator}x", *rows]), "a.csv")
        with open_workspace(DuckDB(db), Name("sqlmine")) as work:
            sheet = files.open_reader(work, path, Options(min_count=1, transaction=("id", "x")))
            loaded = sheet.load(NeededColumns(**{"names": ["id"], role: ["x"]}))
            read.notes = " ".join(sheet.notes)
            found = work.engine.fetch(f"FROM {loaded.relation}")
        return [row["x"] for row in sorted(found, key=lambda row: row["id"])]

    return read


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["3", "", "-1"], [3, None, -1]),
        (["2.5", "1e3", "1.234"], [2.5, 1000, 1.234]),
        (["2,5", "1,234", "-0,5", "7"], [2.5, 1.234, -0.5, 7]),
        (["0,125"], [0.125]),
        (["1.234,5", "1.234"], [1234.5, 1234]),
        (["1,234.5", "1,234", "1,23,456"], [1234.5, 1234, 123456]),
        (["1.234.567", "1.000"], [1234567, 1000]),
        (["1 234,5", "1\u202f000", "1'000"], [1234.5, 1000, 1000]),
        (["$1,200.50", "(3.25)", "\u22122", "-$1"], [1200.5, -3.25, -2, -1]),
        (["2,55 €"], [2.55]),
    ],
)
def test_numbers_are_read_in_any_notation(read, cells, numbers):
    assert read("numbers", cells) == numbers


def test_where_commas_part_the_values_a_point_is_a_decimal_point(read):
    assert read("numbers", ["1.234"], ",") == [1.234]


MORNING, EVENING = datetime(2026, 3, 1, 0, 5), datetime(2026, 3, 31, 20, 26, 7)


@pytest.mark.parametrize(
    "cells",
    [
        ["2026-03-01 00:05", "2026-03-31T20:26:07"],
        ["01/03/2026 00:05", "31/03/2026 20:26:07"],
        ["3/1/2026 12:05 AM", "3/31/2026 8:26:07 pm"],
        ["1.3.26 0:05", "31.03.26, 20:26:07"],
        ["1 Mar 2026 00:05", "31-MAR-26 20:26:07"],
        ["March 1st, 2026 at 12:05 a.m.", "Tue, 31 March 2026 20:26:07"],
        ["2026-03-01T00:05Z", "2026-03-31 22:26:07 +02:00"],
        ["01/Mar/2026:00:05:00 +0000", "31/Mar/2026:13:26:07 -0700"],
    ],
)
def test_times_are_read_in_any_notation(read, cells):
    assert read("times", cells) == [MORNING, EVENING]


def test_days_times_of_day_and_seconds(read):
    assert read("times", ["13/1/2026", "1/2/2026", ""]) == [
        date(2026, 1, 13),
        date(2026, 2, 1),
        None,
    ]
    assert read("times", ["1/1/2026"]) == [date(2026, 1, 1)]
    assert read("times", ["8:26 PM"]) == [datetime(1970, 1, 1, 20, 26)]
    assert read("times", ["10", "1700000000"]) == [10, 1_700_000_000]
    read("times", ["1700000000000"])
    assert "milliseconds" in read.notes


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ('["a", "b,c", "\\u00e9", 7, null]', ["a", "b,c", "é", "7", None]),
        ("['a', \"it's\", 'x\\'y', 'b, c', None]", ["a", "it's", "x'y", "b, c", None]),
        ("['a' 'b']", ["a", "b"]),
        ("('a',)", ["a"]),
        ('{a,"b c"}', ["a", "b c"]),
        ("[a, b c]", ["a", "b c"]),
        ("[]", []),
        ("a, it's ,007", ["a", "it's", "007"]),
        ('a, "b,c",12" pie', ["a", "b,c", '12" pie']),
        ("a|b", ["a", "b"]),
        ("[new] a;b", ["[new] a", "b"]),
        ("", None),
    ],
)
def test_lists_are_read_in_any_notation(read, cell, items):
    assert read("lists", [cell]) == [items]


def test_cells_stay_text_but_get_a_decimal_point(mine):
    text = "size;code;pair\n2,5;007;1,2,3\n1.000,5;7;1,2\nNA;7;1,2\n"
    found = mine(text, layout="attributes", bins="size=none", max_length=1)[1]
    assert found == {
        **{"size=2.5": 1, "size=1000.5": 1, "code=007": 1, "code=7": 2},
        **{"pair=1,2,3": 1, "pair=1,2": 2},
    }
    assert "decimal comma: 'size'." in mine.notes
    mine("size;sex\n1.234;m\n950;f\n", layout="attributes")
    assert "line 2: the column 'size' holds '1.234'" in mine.notes


@pytest.mark.parametrize(
    ("role", "cells", "message"),
    [
        ("numbers", ["5", "1,234"], "line 3.*'x' holds '1,234'.*decimals or for thousands"),
        ("numbers", ["1.234", "5"], "line 2.*'1.234'.*decimals or for thousands"),
        ("numbers", ["2,5", "3,5", "2.5"], "line 4.*'2.5'.*other decimal mark"),
        ("numbers", ["2,5", "3,5", "n/a"], "line 4.*'n/a'.*no number"),
        ("times", ["01/01/2024", "01/02/2024"], "line 3.*'01/02/2024'.*which is the day"),
        ("times", ["24-01-31"], "which is the day"),
        ("times", ["31/01/2024", "30/01/2024", "01/31/2024"], "line 4.*another order"),
        ("times", ["2026-02-28", "2026-02-30"], "line 3.*no time"),
        ("times", ["45352.354167"], "line 2.*count of days"),
        ("lists", ["['a']", "['a', 'b"], "line 3.*no plain list"),
        ("lists", ['[{"sku": 1}]'], "no plain list"),
        ("lists", ["a,b", "a;b"], "Cannot tell"),
    ],
)
def test_a_doubtful_value_is_refused(read, role, cells, message):
    with pytest.raises(sqlmine.Error, match=message):
        read(role, cells)


SALES = (
    "Order ID;Item;Store;Day;Qty;Unit Price\n"
    "1;a;9;31.01.2026;2;1,5\n1;b;9;31.01.2026;1;1.000,25\n"
    "2;a;10;01.02.2026;1;1,5\n2;b;10;01.02.2026;3;2\n"
)


def test_expressions_get_typed_columns(mine):
    mine(SALES, value="qty * unit_price", by="date_trunc('month', day) AS month")
    rules = [rule for rule in mine.result.rules.to_dicts() if list(rule["antecedent"]) == ["a"]]
    found = {r["month"].month: (r["antecedent_value"], r["consequent_value"]) for r in rules}
    assert found == {1: (3, 1000.25), 2: (1.5, 6)}


@pytest.mark.parametrize(
    "where",
    [
        "store > 9",
        "order_id > 1",
        "day >= '2026-02-01'",
        "day = '01.02.2026'",
        "month(day) = 2",
        "split_part(day, '.', 2) = '02'",
        "strptime(day, '%d.%m.%Y') > '2026-01-31'",
    ],
)
def test_a_name_may_be_used_in_an_expression(mine, where):
    assert mine(SALES, where=where, transaction=["order_id", "store", "day"])[0] == 1


def test_a_name_is_not_converted_where_that_would_merge_two(mine):
    with pytest.raises(sqlmine.Error, match=r"line 2.*'007'.*CAST"):
        mine("order,item\n007,a\n7,b\n", where='"order" > 1')

"""A file gives the result of its clean form, or an error that names the cause."""

import gzip
import random
from contextlib import suppress

import pytest

import sqlmine
from tests.support.files import BASKETS, CLEAN, COLUMNS, LONG

SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2),
    "no last line end": str.rstrip,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "bars": lambda text: text.replace(",", "|"),
    "declared": lambda text: "sep=;\n" + text.replace(",", ";"),
    "spaces": lambda text: text.replace(",", " , ").replace("\n", " \n"),
    "trailing separators": lambda text: text.replace("\n", ",\n"),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n\n,,\n"),
    "rows of spaces": lambda text: text.replace("\n", "\n  \n,\n"),
    "aligned quotes": lambda text: text.replace(",rye bread", ',   "rye bread"'),
    "utf-16": lambda text: text.encode("utf-16"),
    "quotes": lambda text: text.replace("milk", '"milk"', 1),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_form_gives_the_clean_result(mine, form):
    assert mine(SAVED[form](LONG), **COLUMNS) == CLEAN
    assert mine(SAVED[form](BASKETS), layout="basket") == CLEAN


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_form_needs_no_options(mine, form):
    assert mine(SAVED[form](LONG)) == CLEAN
    assert mine(SAVED[form](BASKETS)) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("item", ["é", "Käse", "€5 gift", "½ ±§¶", "crème brûlée", "plain"])
def test_encodings_in_the_shortest_files(mine, item, encoding):
    assert mine(item.encode(encoding), layout="basket", separator=",") == (1, {item: 1})


@pytest.mark.parametrize("item", ["寿司", "Дере", "37 ℃ µ ㎡ №", "🍺", "Ã©"])
def test_sound_utf_8_is_never_taken_for_anything_else(mine, item):
    assert mine(f"order,item\r\n1,{item}\n") == (1, {item: 1})


def test_windows_1252_may_show_only_at_the_end(mine):
    assert mine(b"order,item\n" + b"4,a\n" * 99_999 + b"5,\xe9\n") == (2, {"a": 1, "é": 1})
    assert "read as Windows-1252" in mine.notes


@pytest.mark.parametrize("late", [" 1 , é ", "1\t,\té", "\xa01,é\xa0", "1,e\u0301", '1,é\n2,""'])
def test_an_untidy_value_may_come_late(mine, late):
    text = "order,item\n" + "1,a\n2,a\n" * 50_000 + late + "\n"
    assert mine(text) == (2, {"a": 2, "é": 1, "a+é": 1})


def test_an_accent_is_the_same_composed_or_not(mine):
    assert mine("order,item\n1,caf\u00e9\n2,cafe\u0301\n") == (2, {"café": 2})


@pytest.mark.parametrize("top", ["Sales\n", "Sales,,\n,,\n", '"Q1" x\n', '"Sales,\nQ1"\n\n', LONG])
def test_titles_and_repeated_headers_are_skipped(mine, top):
    assert mine(top + LONG, **COLUMNS) == CLEAN


def test_headers_match_in_another_case_and_spacing(mine):
    text = LONG.replace("order,item", " Order ID ,ITEM")
    assert mine(text, transaction="order_id", item="item") == CLEAN


@pytest.mark.parametrize("name", ["A.CSV", "a.txt", "[a]*.csv", "it's {{ a }}.csv", "item=1/a.csv"])
def test_a_path_is_just_that_file(mine, tmp_path, name):
    (tmp_path / "a1.csv").write_text("order,item,qty\n9,other,1\n")
    assert mine(LONG, name, **COLUMNS) == CLEAN
    assert mine(gzip.compress(LONG.encode()), name + ".GZ", **COLUMNS) == CLEAN


def test_a_parquet_path_is_just_that_file(mine, tmp_path):
    (tmp_path / "data.csv").write_text(LONG)
    db = sqlmine.mine(tmp_path / "data.csv", min_count=1, **COLUMNS).db
    db.execute(f"COPY (FROM '{tmp_path}/data.csv') TO '{tmp_path}/a.parquet'")
    assert mine((tmp_path / "a.parquet").read_bytes(), "item=1/[a].PARQUET", **COLUMNS) == CLEAN


def test_values_are_text(mine):
    cells = ["007", "7", "#", "NA", "null", '"a,b"', '"say ""hi"""', '12" pizza']
    items = dict.fromkeys(["007", "7", "#", "NA", "null", "a,b", 'say "hi"', '12" pizza'], 1)
    long = "order,item\n" + "".join(f"{cell},{cell}\n" for cell in cells)
    assert mine(long, **COLUMNS) == (8, items)
    assert mine(",".join(cells), layout="basket", max_length=1) == (1, items)


def test_an_empty_cell_is_no_item_and_a_quoted_one_may_span_lines(mine):
    assert mine('order,item\n1,"a\nb"\n2, \n,c\n', **COLUMNS) == (2, {"a\nb": 1})


@pytest.mark.parametrize("separator", ["\t", "\\t", "tab"])
def test_a_given_separator_is_used(mine, separator):
    found = mine("a,b\tc\n", layout="basket", separator=separator, max_length=1)
    assert found == (1, {"a,b": 1, "c": 1})


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("QTY > '9'", "b"),
        ("qty > 0", "abc"),
        ("day >= '2026-03-10'", "bc"),
        ("zip = '01'", "a"),
        ("qty LIKE '1%'", "b"),
        ("item <> 'a' AND CAST(\"order\" AS BIGINT) < 3", "b"),
    ],
)
def test_where_compares_numbers_and_dates(mine, where, kept):
    text = "order,item,qty,day,zip\n1,a,2,2026-3-9,01\n2,b,10,2026-03-10,1\n3,c,0.4,2026-11-01,\n"
    assert mine(text, where=where, **COLUMNS) == (len(kept), dict.fromkeys(kept, 1))


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", {}, "is empty"),
        ("a,b\nc,d\n", {"transaction": None, "item": None}, "--layout basket"),
        ("order,item\n", {}, "no rows"),
        (LONG + "\n4,a,b,c\n", {}, "line 7.*more values"),
        (LONG + "4 rows\n", {}, "line 6.*only 1"),
        (LONG + '4,"a,1\n5,b,1\n', {}, "line 6.*quoted"),
        (LONG + "Total,,12\n", {}, "'Total'"),
        ("0,jam,1\n" + LONG, {}, "line 1.*above the header"),
        (LONG.replace("qty", "item"), {}, "more than one column"),
        (LONG.replace(",", ":"), {}, "--separator"),
        (LONG, {"item": "product"}, "no column 'product'.*'qty'"),
        (LONG, {"separator": "ab"}, "one character"),
        (LONG, {"layout": "basket"}, "transaction has no meaning"),
        (LONG, {"where": "price > 0"}, "'price'.*'qty'"),
        (LONG, {"where": "item > 5"}, "CAST"),
        (LONG, {"where": "qty >= '2026-03-10'"}, "'qty' holds numbers.*date"),
        (LONG + "4,a,n/a\n", {"where": "qty > 0"}, "'n/a'"),
        ("order,item,day\n1,a,10/03/26\n", {"where": "day >= '2026-03-10'"}, "'10/03/26'"),
        (LONG.encode("utf-16-le"), {}, "NUL.*UTF-8"),
        pytest.param((LONG + "4,é,1\n" * 99_999).encode() + b"5,\xe9,1\n", {}, "UTF-8", id="mixed"),
        (LONG, {"name": "a.csv.gz"}, "gzip"),
        (LONG, {"name": "a.parquet"}, "as Parquet"),
        (LONG, {"name": "a.xlsx"}, "as a workbook"),
        (LONG, {"name": "a.zip"}, "save it as"),
    ],
)
def test_a_faulty_long_file_is_refused(mine, content, options, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine(content, **{**COLUMNS, **options})


def test_half_a_gzip_file_is_refused(mine):
    packed = gzip.compress("".join(f"{n} a\n" for n in range(200_000)).encode())
    with pytest.raises(sqlmine.Error, match="gzip"):
        mine(packed[: len(packed) // 2], "a.dat.gz")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(sqlmine.Error, match="no file"):
        sqlmine.mine(tmp_path / "a.csv", min_count=1)
    with pytest.raises(sqlmine.Error, match="folder"):
        sqlmine.mine(str(tmp_path), min_count=1)


def test_a_damaged_file_never_loses_rows_silently(tmp_path):
    chance, path, accepted = random.Random(4), tmp_path / "lines.csv", 0
    for _ in range(40):
        text = "order_id,product\n" + "".join(f"{n // 2},p{n % 3}\n" for n in range(20))
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(17, len(text))
            text = text[:at] + chance.choice([*',;"\n\r\t #', "\ufeff"]) + text[at:]
        path.write_text(text, encoding="utf-8", newline="")
        with suppress(sqlmine.Error):
            result = sqlmine.mine(path, transaction="order_id", item="product", min_count=99)
            accepted += 1
            # Two stray quotes may make one value of several lines, as RFC 4180 says.
            assert result.source_rows >= 20 or text.count('"') == 2, text
    assert accepted > 10

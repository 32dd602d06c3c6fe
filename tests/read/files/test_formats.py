"""The same baskets give the same rules in every layout and form of file."""

import gzip
import io
import json
import sys
import tempfile
from datetime import date

import pyarrow
import pyarrow.parquet
import pytest
import xlsxwriter

import sqlmine
from tests.support.baskets import random_baskets
from tests.support.files import BASKETS, CLEAN, LONG
from tests.support.results import keyed

SETS = [sorted(set(b)) for b in random_baskets(3, transactions=60, items=8, width=3) if b[0]]
# Names such as i001 could pass for a header's numbered labels.
SETS = [[f"{'abcdefgh'[int(item[1:])]} café" for item in basket] for basket in SETS]
ITEMS = sorted({item for basket in SETS for item in basket})
WIDTH = max(map(len, SETS))
TABLES = {
    "long": [["order", "item"], *([n, item] for n, basket in enumerate(SETS) for item in basket)],
    "list": [["order", "items"], *([n, basket] for n, basket in enumerate(SETS))],
    "onehot": [ITEMS, *([int(item in basket) for item in ITEMS] for basket in SETS)],
    "basket": SETS,
    "padded": [
        [f"Item {n + 1}" for n in range(WIDTH)],
        *(basket + [""] * (WIDTH - len(basket)) for basket in SETS),
    ],
}


def text(rows, separator=",", end="\n"):
    def cell(value):
        return f'"{value}"' if isinstance(value, list) else str(value)

    return "".join(separator.join(map(cell, row)) + end for row in rows)


def records(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def json_lines(rows):
    return "".join(json.dumps(record) + "\n" for record in records(rows))


def parquet(rows):
    stream = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records(rows)), stream)
    return stream.getvalue()


def workbook(**sheets):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, [str(v) if isinstance(v, list) else v for v in row])
    return stream.getvalue()


FORMS = {
    "a.csv": lambda rows: text(rows).encode(),
    "a.tsv": lambda rows: text(rows, "\t", "\r\n").encode("utf-16"),
    "a.txt": lambda rows: text(rows, ";", "\r\n").encode("cp1252"),
    "a.csv.gz": lambda rows: gzip.compress(text(rows).encode()),
    "a.xlsx": lambda rows: workbook(Sales=rows),
    "a.parquet": parquet,
    "a.jsonl": lambda rows: json_lines(rows).encode("utf-8-sig"),
}
CASES = [
    (layout, form)
    for layout in TABLES
    for form in FORMS
    if layout in ("long", "list", "onehot") or form not in ("a.parquet", "a.jsonl")
]


@pytest.fixture(scope="module")
def rules():
    frame = pyarrow.Table.from_pylist(records(TABLES["long"]))
    return keyed(sqlmine.mine(frame, transaction="order", item="item", min_count=3), "rules")


@pytest.fixture
def pipe(monkeypatch):
    return lambda content: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))


@pytest.mark.parametrize(("layout", "form"), CASES)
def test_every_layout_and_form_gives_the_same_rules(mine, rules, layout, form):
    mine(FORMS[form](TABLES[layout]), form, min_count=3)
    assert rules
    assert keyed(mine.result, "rules") == rules


@pytest.mark.parametrize("form", FORMS)
def test_standard_input_may_hold_any_form(mine, pipe, rules, form, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pipe(FORMS[form](TABLES["long"]))
    mine.source("-", min_count=3)
    assert keyed(mine.result, "rules") == rules
    assert not list(tmp_path.iterdir())


def test_standard_input_is_named_in_errors(mine, pipe):
    pipe(b"")
    with pytest.raises(sqlmine.Error, match="standard input is empty"):
        mine.source("-")


@pytest.mark.parametrize("form", FORMS)
def test_the_files_of_a_glob_may_order_their_columns_differently(mine, rules, form, tmp_path):
    header, *rows = TABLES["long"]
    mine.save(FORMS[form]([header, *rows[:50]]), f"1{form}")
    mine.save(FORMS[form]([row[::-1] for row in [header, *rows[50:]]]), f"deep/2{form}")
    mine.source(tmp_path / "**" / f"?{form}", min_count=3)
    assert keyed(mine.result, "rules") == rules
    assert "Read 2 files" in mine.notes


def test_the_baskets_of_a_glob_stay_apart(mine, tmp_path):
    mine.save(BASKETS, "1.csv")
    mine.save(BASKETS.replace(",", ";"), "2.csv")
    assert mine.source(tmp_path / "*") == (6, {k: count * 2 for k, count in CLEAN[1].items()})


@pytest.mark.parametrize("form", ["a.csv", "a.parquet", "a.jsonl"])
def test_a_file_that_lacks_a_column_is_named(mine, form, tmp_path):
    mine.save(FORMS[form]([["order", "item"], [1, "tea"]]), f"1{form}")
    mine.save(FORMS[form]([["order", "thing"], [2, "jam"]]), f"2{form}")
    with pytest.raises(sqlmine.Error, match=f"2{form}' has no column 'item'"):
        mine.source(tmp_path / "*", transaction="order", item="item")


def test_a_glob_of_nothing_or_of_unlike_files_is_refused(mine, tmp_path):
    with pytest.raises(sqlmine.Error, match="No file matches"):
        mine.source(tmp_path / "*.csv")
    mine.save(LONG, "a.csv")
    mine.save("{}", "a.jsonl")
    with pytest.raises(sqlmine.Error, match="different formats"):
        mine.source(tmp_path / "a.*")


def test_json_values_keep_their_spelling(mine):
    rows = [["order", "a/b"], [1, 7], [2, "007"], [3, "01-02-03"], [4, None]]
    found = mine(json_lines(rows), "a.jsonl", transaction="order", item="a/b")
    assert found == (4, {"7": 1, "007": 1, "01-02-03": 1})


def test_json_may_be_bare_lists_or_one_array(mine):
    assert mine('["milk", "rye bread"]\n\n["milk"]\n["tea"]', "a.ndjson") == CLEAN
    assert mine(json.dumps([{"order": 1, "item": "tea"}], indent=2), "a.json") == (1, {"tea": 1})


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"order": {"0": 1}, "item": {"0": "tea"}}', "an object"), ("[]\n", "must hold an object")],
)
def test_json_that_holds_no_records_is_refused(mine, text, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine(text, "a.json")


def test_broken_json_is_refused_with_its_line(mine):
    with pytest.raises(sqlmine.Error, match=r"line 2.*JSON"):
        mine('{"order": 1, "item": "a"}\n{"order": 2,\n', "a.jsonl")


def test_a_workbook_says_which_sheet_was_read(mine):
    late_code = [["order", "item"], *([n, 7] for n in range(1500)), [1500, "C1"]]
    titled = [[], ["", "Sales"], [], ["", "order", "item"], ["", 1, date(2026, 3, 1)]]
    path = mine.save(workbook(Blank=[], March=late_code, April=titled), "a.xlsx")
    assert mine.source(path) == (1501, {"7": 1500, "C1": 1})
    assert "read the sheet 'March'" in mine.notes
    assert mine.source(f"{path}#april") == (1, {"2026-03-01": 1})
    with pytest.raises(sqlmine.Error, match=r"no sheet 'May'.*'March'"):
        mine.source(f"{path}#May")


def test_a_workbooks_lines_are_its_rows(mine):
    rows = [[], ["order", "item", "price"], [1, "a", 1.234], [], [2, "b", "free"]]
    with pytest.raises(sqlmine.Error, match=r"a.xlsx', line 5.*'free'"):
        mine(workbook(Sales=rows), "a.xlsx", value="price")


def test_a_cover_sheet_is_passed_over_or_else_named_in_the_error(mine):
    assert mine(workbook(Cover=[["Exported"], ["By Ann"]], Sales=TABLES["long"]), "a.xlsx")[
        0
    ] == len(SETS)
    book = workbook(Cover=[["Exported today"]] * 11, Sales=TABLES["long"])
    with pytest.raises(sqlmine.Error, match=r"sheet 'Cover'.*#NAME"):
        mine(book, "a.xlsx", transaction="order", item="item")


def test_a_workbooks_error_cells_are_reported(mine, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["order", 1, 2])
        sheet.write_column(0, 1, ["item", "tea"])
        sheet.write_formula(2, 1, "=NA()", None, "#N/A")
    assert mine.source(tmp_path / "a.xlsx") == (2, {"tea": 1})
    assert "empty cells: 1, from row 3" in mine.notes


def test_a_workbook_without_its_reader_names_the_extra(mine, monkeypatch):
    monkeypatch.setitem(sys.modules, "fastexcel", None)
    with pytest.raises(sqlmine.Error, match=r"sqlmine\[xlsx\]"):
        mine(b"PK", "a.xlsx")


def test_a_taxonomy_is_a_file_like_any_other(mine):
    groups = "Groups\r\nitem;aisle\r\nmilk;café\r\ntea;café\r\nrye bread;bakery\r\n"
    taxonomy = str(mine.save(groups.encode("cp1252"), "groups.csv"))
    assert mine(LONG, taxonomy=taxonomy, level="aisle")[1]["aisle=café"] == 3

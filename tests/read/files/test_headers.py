"""What is a header, a title or data is told without the user naming any column."""

import pytest

import sqlmine
from tests.support.files import CLEAN, LONG

ONEHOT = "milk,rye bread,tea\n1,1,0\n1,0,0\n0,0,1\n"
PEOPLE = "class,sex,town\n" + "1st,male,Ely\n2nd,female,Ayr\n" * 10
TITLES = {
    "Sales\n": "1 line above the header, from 'Sales'",
    "Sales, March\n\n": "1 line",
    "Sales,,\n,,\n": "1 line",
    "Shop,North,\nMade by,Ann,\n": "2 lines",
    "Made by,Ann,today\n\n": "1 line",
    "# a comment\n": "1 line",
    "Left,,Right\n": "1 line",
}


@pytest.mark.parametrize("title", TITLES)
def test_titles_are_skipped_and_reported_in_any_layout(mine, title):
    people = mine(PEOPLE, layout="attributes")
    for text, options, clean in [
        (LONG, {}, CLEAN),
        (ONEHOT, {}, CLEAN),
        (PEOPLE, {"layout": "attributes"}, people),
    ]:
        assert mine(title + text, **options) == clean
        assert f"skipped {TITLES[title]}" in mine.notes


def test_a_row_of_zeros_is_a_transaction_and_a_blank_line_is_none(mine):
    assert mine(ONEHOT + "\n,,\n0,0,0\n") == (4, CLEAN[1])


@pytest.mark.parametrize(
    "text",
    [
        LONG.replace("qty\n", "qty\n-----,----,---\n"),
        "".join(f"|{row}|\n" for row in LONG.replace("qty", "qty\n:--,--,--:").split("\n")),
        ONEHOT.replace("tea\n", "tea\n-,-,-\n"),
    ],
)
def test_dashes_under_the_header_are_no_row(mine, text):
    assert mine(text.replace(",", "|")) == CLEAN


def test_dashes_that_stand_for_gaps_are_a_row(mine):
    assert mine("size,sex\n-,-\nbig,-\nbig,f\n", layout="attributes")[0] == 3


def test_a_last_transaction_without_items_is_no_footer(mine):
    assert mine(LONG + "C4,,\n")[0] == 4
    assert mine("order,item\nAnn,a\nBob,a\nBob,b\nMary Ann,\n")[0] == 3
    assert mine(PEOPLE + "crew,,\n", layout="attributes")[0] == 21


def test_cells_that_may_be_lists_need_a_layout(mine):
    text = 'TID,Items\nT1,"a,b"\nT2,a\nT3,"a,b"\n'
    with pytest.raises(sqlmine.Error, match=r"'a,b'.*--layout list"):
        mine(text)
    assert mine(text, layout="list") == (3, {"a": 3, "b": 2, "a+b": 2})
    assert mine(text, layout="long") == (3, {"a": 1, "a,b": 2})
    assert mine(text + "T3,a\n")[1]["a,b"] == 2


def test_an_unnamed_column_is_an_index(mine):
    assert mine(",milk,rye bread,tea\n0,1,1,\n1,1,,\n2,,,1\n3,,,\n") == (4, CLEAN[1])
    assert "'Unnamed: 0'" in mine.notes


def test_items_may_be_named_by_number(mine):
    assert mine("101,102\n1,0\n1,1\n") == (2, {"101": 2, "102": 1, "101+102": 1})
    assert mine("item1,item2\n1,\n1,1\n")[1]["item1"] == 2


def test_a_table_with_missing_values_is_not_baskets(mine):
    text = "colour,size,shape\nred,big,\nred,,\nblue,big,round\nblue,,\n"
    for title in ("", "Liked,red\n", "Products\n"):
        with pytest.raises(sqlmine.Error, match="--layout attributes"):
            mine(title + text)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (PEOPLE.partition("\n")[2], {"layout": "attributes"}, "line 1.*not a header"),
        ("a,b\nx,1,0\ny,5,7\nz,2,3\n", {"layout": "attributes"}, "line 2.*more values"),
        ("id,milk,tea\n1,1,0\n2,1,1\nTotal,2,1\n", {"layout": "onehot"}, "line 4.*sum"),
        ("sex,age\n,years\n" + "m,30\nf,41\n" * 3, {"layout": "attributes"}, "line 2.*units"),
        (PEOPLE + "Source: census,,\n", {"layout": "attributes"}, "line 22.*remark"),
        (LONG + ",,\nExported by Ann,,\n", {}, "line 7.*remark"),
        (LONG + "Summe,,12\n", {}, "line 6.*sum"),
        ("order,item\n1.23457E+11,a\n1.23457E+11,b\n", {}, "line 2.*rounded"),
        (ONEHOT + "1,?,0\n", {}, "one-hot.*'rye bread' holds '[?]'"),
        (ONEHOT + "3 rows\n", {}, "line 5.*only 1"),
        ("Milk,milk\n1,0\n1,1\n", {}, "only in case"),
        ("2026-03-01,a,b\n2026-03-01,a\n2026-03-02,b\n2026-03-02,a,c\n", {}, "date"),
        ("Date,Time,Who,What\n2026-03-01,08:15,1,tea\n", {}, "--transaction and --item"),
    ],
)
def test_a_doubtful_file_is_refused(mine, content, options, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine(content, **options)

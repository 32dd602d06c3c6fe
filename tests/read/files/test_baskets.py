"""A basket file's lines are all transactions, and nothing else in it is one."""

import pytest

import sqlmine
from tests.support.files import BASKETS, CLEAN, LONG

WORDS = "milk,bread\nmilk\ntea\n" * 4
NUMBERS = "1,2\n2\n3,1\n" * 4


def test_dat_files_are_baskets_parted_by_white_space(mine):
    assert mine("1 2 \n\n 1\t 2\n01\n", "a.dat") == (3, {"1": 2, "2": 2, "01": 1, "1+2": 2})


@pytest.mark.parametrize(
    "text",
    [
        "Item(s),Item 1,Item 2\n2,milk,rye bread\n1,milk,\n1,tea,\n",
        "Sales\n\nid,item1,item2\nT1,milk,rye bread\nT2,milk\nT3,tea\n",
        ",0,1\n0,milk,rye bread\n1,milk,\n2,tea,\n",
    ],
)
def test_numbered_headers_counts_and_ids_are_no_items(mine, text):
    assert mine(text, layout="basket") == CLEAN


def test_numbered_items_are_no_header(mine):
    assert mine("item1,item2\nitem3\n", layout="basket")[0] == 2


def test_a_very_long_basket_comes_last(mine):
    text = "a,b\n" * 5000 + ",".join(f"a rather long item name {n}" for n in range(100_000)) + ",a"
    assert mine(text, layout="basket", min_count=5001) == (5001, {"a": 5001})


@pytest.mark.parametrize(
    "text",
    [
        "milk,rye bread\nmilk,\ntea,\n",
        "Item(s),Item 1,Item 2\n2,milk,rye bread\n1,milk,\n1,tea,\n",
        "Order,First,Second\nid,item 1,item 2\n7,milk,rye bread\n8,milk,\n9,tea,\n",
        "Item 1,Item 2\nmilk,rye bread\n\ufeffItem 1,Item 2\nmilk,\ntea,\n",
        "Products\n" + BASKETS,
        "Products\nItem 1,Item 2\n" + BASKETS,
        "TID,Items\nT1,milk,rye bread\nT2,milk\nT3,tea\n",
        '"","V1","V2"\n"1","milk","rye bread"\n"2","milk",NA\n"3","tea",NA\n',
        "0,1\nmilk,rye bread\nmilk,nan\ntea,nan\n",
        "milk,rye bread\n\ufeffmilk\ntea\n",
    ],
)
def test_headers_and_padding_are_no_items_and_need_no_layout(mine, text):
    assert mine(text) == mine(text, layout="basket") == CLEAN


def test_a_padding_word_is_an_item_wherever_it_does_more_than_pad(mine):
    assert mine("a,NA\nNA,b\na,NA\n", layout="basket")[1]["NA"] == 3
    assert mine("a,NA\nb\na,b,NA\n", layout="basket")[1]["NA"] == 2


def test_numbers_padded_by_pandas(mine):
    text = "0,1\n" + "11,12.0\n12,\n" * 3
    assert mine(text, layout="basket") == (6, {"11": 3, "12": 6, "11+12": 3})


@pytest.mark.parametrize(
    "text",
    [
        '"a,b"\na\n"b,c"\n',
        'Items\n"a; b"\n"a"\n"b; c"\n',
        "['a', 'b']\n['a']\n['b', 'c']\n",
        '["a", "b"]\n["a"]\n["b", "c"]\n',
        "{a,b}\n{a}\n{b,c}\n",
    ],
)
def test_each_line_may_be_a_list_in_quotes_or_brackets(mine, text):
    assert mine(text, layout="basket", max_length=1) == (3, {"a": 2, "b": 2, "c": 1})


def test_an_empty_list_is_a_transaction(mine):
    assert mine("[a,b]\n[]\n[a,b]\n", layout="basket", max_length=1) == (3, {"a": 2, "b": 2})


def test_quoted_lines_are_items_beside_other_baskets_or_with_a_separator(mine):
    assert mine('"a,b"\n"a,b"\nc,d\n', layout="basket")[1]["a,b"] == 2
    assert mine('"a,b"\n"a,b"\n', layout="basket", separator=",") == (2, {"a,b": 2})


def test_comments_among_baskets_are_skipped_and_reported(mine):
    text = '# Sales; "March\n' + BASKETS + "// the end\n"
    assert mine(text) == CLEAN
    assert "skipped 2 comments, from line 1" in mine.notes
    assert mine("#1 pencil,#tag\n", layout="basket", max_length=1)[1] == {"#1 pencil": 1, "#tag": 1}


@pytest.mark.parametrize(
    ("text", "name", "evidence"),
    [
        ("Sales\n" + NUMBERS, "a.csv", "numbers"),
        ("North, March\n" + "P1,P2\nP2\n" * 6, "a.csv", "codes"),
        ("Week 3\n" + NUMBERS.replace(",", " "), "a.dat", "numbers"),
        ("Sales\n\n" + WORDS, "a.csv", "blank line"),
        ("Sales\n\n" + WORDS.replace(",", " "), "a.txt", "blank line"),
        ("Sales, March\n" + WORDS.replace(",", ";"), "a.csv", "a separator"),
        ("Shop: North\n" + BASKETS * 4, "a.csv", "a separator"),
        ("Sales 2026\n" + BASKETS * 4, "a.csv", "a year"),
        ("Sales,,\n" + WORDS, "a.csv", "padded"),
        ("Weekly till export\n" + WORDS, "a.csv", "several words"),
        ("Sales\n" + "milk,tea\nmilk,\n" * 6, "a.csv", "padded"),
    ],
)
def test_a_title_is_refused_on_evidence_until_it_is_a_comment(mine, text, name, evidence):
    with pytest.raises(sqlmine.Error, match=f"line 1.*title.*{evidence}"):
        mine(text, name, layout="basket")
    assert mine("# " + text, name, layout="basket")[0] == 12


@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ("caviar", WORDS),
        ("ice cream", WORDS),
        ("7up", WORDS),
        ('"rolls, buns"', WORDS),
        ("extra virgin olive oil", BASKETS * 4),
        ("Chianti 2019", WORDS + "7up\n"),
        ("caviar,", "milk,tea\nmilk,\n" * 6),
        ("99", NUMBERS),
        ("85123A", NUMBERS),
        ("POST", NUMBERS),
        ("postage,1", NUMBERS),
        ("postage", NUMBERS + "postage,1\n"),
        ("basket", WORDS + "basket,tea\n"),
        ("1,2,3", "1,2,\n3,,\n4,1,2\n" * 4),
        ("I1,I2", "I2,I3\nI3\nI4,I1\n"),
    ],
)
def test_a_first_basket_of_rare_items_counts(mine, first, rest):
    assert mine(f"{first}\n{rest}", layout="basket")[0] == 1 + rest.count("\n")


def test_what_may_be_a_title_is_reported(mine):
    assert mine("Sales\n" + BASKETS * 10)[0] == 31
    assert "line 1 ('Sales') may be a title" in mine.notes
    mine(BASKETS * 10)
    assert "title" not in mine.notes


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b;c\nd;e,f\n", "--separator"),
        ("a b c\nb c\n", "--separator"),
        ('a,b\n\nc,"d\ne\n', "line 3.*quoted"),
        (",,\n", "no items"),
        (WORDS + "Total,12\n", "line 13.*sum"),
        (LONG, "--layout long"),
        ("Transactions\n" + LONG, "--layout long"),
        pytest.param("class,sex\n" + "1st,male\n2nd,female\n" * 200, "header", id="categories"),
        ("T100,I1,I2\nT200,I2\nT300,I1,I3\nT400,I3\n", "an id"),
        ("T1: a,b\nT2: a\nT3: b,c\nT4: c\n", "an id"),
        ("1. a,b\n2. a\n3. b,c\n4. c\n", "row number"),
        ("Item 1,Item 2,Remarks\na,b,paid\na,,paid\n", "line 1.*labels last"),
        ("Item 2,Item 1\nb,a\n,a\n", "line 1.*in order"),
        ('order,items\n1,"a,b"\n2,a\n3,b\n', "header"),
        (",milk,tea\n0,TRUE,FALSE\n1,FALSE,TRUE\n2,TRUE,TRUE\n", "one-hot"),
        ("2,a,b\n1,a\n3,a,b,c\n1,c\n", "count"),
        ("shop,item 1,item 2\nnorth,a,b\nnorth,a,\n", "'shop'"),
        ("2026-03-01,a,b\n2026-03-01,a\n2026-03-02,b\n2026-03-02,a,c\n", "first.*date"),
        ("a,b,08:15\na,08:20\nb,09:00\na,c,09:30\n", "last.*time"),
        pytest.param(
            "".join(f"T{n * 7},a{',b' * (n % 2)}\n" for n in range(30)), "an id", id="ids"
        ),
    ],
)
def test_a_faulty_basket_file_is_refused(mine, content, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine(content, layout="basket")

"""Whatever text reaches our own parsers, the outcome is a right result or a `sqlmine.Error`."""

import random
import re
from collections import Counter
from contextlib import suppress

import pytest

import sqlmine
from sqlmine.db import Name
from sqlmine.db.quoting import quote
from sqlmine.options import Options
from sqlmine.options.guha import GuhaOptions
from tests.support.results import keyed
from tests.support.rows import singles

PIECES = [
    *"=,:-.*\\\"'`()[] \n0123456789",
    "1e999",
    "nan",
    "a",
    "b",
    "é",
    " AS ",
    "width",
    "subset",
]
PIECES += ["interval", "none", "m", "h", "{{", "\0", "99999999999999999999"]
ODD_VALUES = [
    0,
    -1,
    1.5,
    10**400,
    float("nan"),
    True,
    [],
    [[]],
    {},
    {1: None},
    b"a",
    (1, 2),
    object(),
]
SOURCE = "SELECT range // 2 AS tid, range % 3 AS item, range AS a, range % 2 AS b FROM range(24)"


def noise(chance):
    return "".join(chance.choices(PIECES, k=chance.randint(1, 6)))


@pytest.mark.parametrize("options", [Options, GuhaOptions])
def test_any_value_of_any_option_is_accepted_or_refused(options):
    chance, accepted = random.Random(1), 0
    base = (
        {"min_count": 1}
        if options is Options
        else {"antecedent": "a", "succedent": "b", "p": 1, "base": 1}
    )
    for name in options.declared():
        for value in [*ODD_VALUES, *(noise(chance) for _ in range(100))]:
            with suppress(sqlmine.Error):
                accepted += bool(options.from_keywords(base | {name: value}))
    assert accepted > 500


def test_a_table_name_reads_back_as_it_was_written():
    chance = random.Random(2)
    for _ in range(3000):
        with suppress(sqlmine.Error):
            Name.parse(noise(chance), "duckdb")
        name = Name(noise(chance), noise(chance))
        assert Name.parse(quote(name, "duckdb"), "duckdb") == name


def test_noise_excludes_no_item():
    chance = random.Random(3)
    for _ in range(10):
        pattern = "x" + noise(chance).replace("\0", "")
        result = sqlmine.mine(SOURCE, min_count=1, max_length=1, exclude=["0", pattern])
        assert {row["item"] for row in result.items.to_dicts()} == {1, 2}


def check_by(db, text):
    """Each segment holds the rows in which DuckDB itself finds those values."""
    result = sqlmine.mine(SOURCE, db=db, by=text, min_count=1, max_length=1)
    terms = ", ".join(filter(str.strip, text.split(",")))
    expected = db.sql(f"SELECT item, {terms}, count(*) FROM ({SOURCE}) GROUP BY ALL").fetchall()
    found = {(*key, row["support_count"]) for key, row in keyed(result, "items").items()}
    assert found == {*expected}


def check_weight(db, text):
    result = sqlmine.mine(SOURCE, db=db, transaction="tid", weight=text, min_count=1, max_length=1)
    weights = db.sql(f"SELECT DISTINCT tid, ({text}\n) FROM ({SOURCE})").fetchall()
    assert (len(weights), result.transactions) == (12, sum(int(weight) for _, weight in weights))


def check_bins(db, text):
    """Each number is in one bin, and each bin holds the numbers that its label says."""
    counts = singles(SOURCE, db=db, columns="a", bins=text)
    assert sum(counts.values()) == 24
    for item, count in counts.items():
        label = item.removeprefix("a=")
        edges = [float(edge) for edge in label.strip("[]()").split(",")]
        is_closed = not label.endswith(")")
        assert count == sum(
            edges[0] <= a < edges[-1] or (is_closed and a == edges[-1]) for a in range(24)
        )


def check_hypotheses(db, **option):
    """Each one's counts are those of the rows that its wording describes."""
    sides = {"antecedent": "a", "succedent": "b"}
    source = "SELECT range % 5 AS a, range % 2 AS b FROM range(24)"
    hypotheses = sqlmine.guha(source, db=db, p=0.1, base=1, **sides, **option).hypotheses.to_dicts()
    assert hypotheses
    for row in hypotheses:
        left, right = ({*map(int, re.findall(r"\d+", row[side][0]))} for side in sides)
        cells = Counter((n % 5 in left, n % 2 in right) for n in range(24))
        assert [row[name] for name in "abcd"] == [cells[x, y] for x in (1, 0) for y in (1, 0)]


# By option: a check of a run that accepts a text, and some texts that are right.
RUNS = {
    "by": (check_by, ["b", "a,b", "a % 3 AS m", "a < 10 AS h"]),
    "weight": (check_weight, ["tid", "2", "tid % 3", "10 + tid"]),
    "bins": (check_bins, ["5", "width:3", "a=6,18", "a=none"]),
    "literals": (
        lambda db, text: check_hypotheses(db, literals=text),
        ["subset:2", "a=interval:1-3", "a=cyclic:2"],
    ),
    "order": (
        lambda db, text: check_hypotheses(db, order=text, literals="a=interval:2"),
        ["a=4,0,3,1,2", "b=1,0"],
    ),
}


@pytest.mark.sweep(quick=5)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", RUNS)
def test_a_garbled_option_gives_the_right_result_or_an_error(db, name, seed):
    (check, texts), chance = RUNS[name], random.Random(f"{name} {seed}")
    check(db, texts[seed % len(texts)])
    accepted = refused = 0
    for _ in range(500):
        text = chance.choice(texts)
        at = chance.randint(0, len(text))
        addition = chance.choice([chance.choice(PIECES), noise(chance)])
        garbled = text[:at] + addition + text[at + chance.randint(0, 1) :]
        try:
            check(db, garbled)
            accepted += garbled not in texts
        except sqlmine.Error:
            refused += 1
        if accepted >= 2 and refused >= 10:
            return
    pytest.fail(f"Too few of one outcome: {accepted} were accepted and {refused} refused.")

"""Whatever text reaches our own parsers, the outcome is a result or a `sqlmine.Error`."""

import random
from contextlib import suppress

import pytest

import sqlmine
from sqlmine.db import Name
from sqlmine.db.quoting import quote
from sqlmine.options import Options
from sqlmine.options.guha import GuhaOptions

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


@pytest.mark.parametrize("name", ["by", "bins", "weight", "literals", "order"])
def test_noise_in_a_run(name):
    chance, refused = random.Random(name), 0
    for _ in range(25):
        text = chance.choice(["", "a=", "b="]) + noise(chance)
        try:
            if name in GuhaOptions.declared():
                sqlmine.guha(SOURCE, antecedent="a", succedent="b", p=1, base=1, **{name: text})
            else:
                sqlmine.mine(SOURCE, min_count=9, **{name: text})
        except sqlmine.Error:
            refused += 1
    assert refused

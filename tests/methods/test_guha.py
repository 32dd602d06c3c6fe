"""GUHA's ASSOC procedure, against brute force and the published Titanic rules."""

import csv
import random

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from tests import oracle

COLUMNS = {"hour": "BIGINT", "size": "TEXT", "shop": "TEXT", "paid": "TEXT"}
QUANTIFIERS = [
    {"quantifier": "founded_implication", "p": 0.6},
    {"quantifier": "lower_critical_implication", "p": 0.4, "alpha": 0.05},
    {"quantifier": "double_implication", "p": 0.3},
    {"quantifier": "equivalence", "p": 0.6},
    {"quantifier": "above_average", "p": 0.25},
    {"quantifier": "below_average", "p": 0.25},
    {"quantifier": "fisher", "alpha": 0.05},
    {"quantifier": "chi_squared", "alpha": 0.05},
]


def sales(seed):
    chance = random.Random(seed)
    for _ in range(90):
        hour, size = chance.choice([2, 9, 10, 23]), chance.choice("SML")
        paid = (
            "yes" if chance.random() < 0.2 + 0.5 * (hour in (23, 2)) + 0.2 * (size == "L") else "no"
        )
        yield {
            "hour": hour,
            "size": size,
            "shop": chance.choice(["it's", "b, c", None]),
            "paid": paid,
        }


def assert_guha_is_right(warehouse, rows, **options):
    warehouse.load_table("sales", COLUMNS, [list(row.values()) for row in rows])
    result = sqlmine.guha("sales", db=warehouse.db, dialect=warehouse.dialect, **options)
    found = {
        tuple(tuple(row[cedent] or ()) for cedent in ("antecedent", "succedent", "condition")): (
            *(row[cell] for cell in "abcd"),
            pytest.approx(row["quantifier_value"], rel=1e-6),
        )
        for row in result.hypotheses.to_dicts()
    }
    assert found == oracle.guha.hypotheses(rows, **options)
    assert len(found) == result.hypothesis_count > 0
    return result


@pytest.mark.parametrize("seed", range(32))
def test_random_tasks_equal_brute_force(duck, seed):
    chance = random.Random(seed)
    ways = ["single", "subset:2", "interval:2-3", "cyclic:4", "left_cut:3", "right_cut:2"]
    options = {
        "antecedent": ["hour", "size", "shop"],
        "succedent": chance.choice([["paid"], ["size", "paid"]]),
        "literals": {"hour": ways[seed % len(ways)], "size": chance.choice(ways)},
        "order": {"size": ["S", "M", "L"]},
        "negate": chance.choice([[], ["shop"], ["size"]]) or ["paid"],
        "base": chance.randint(1, 5),
        "max_antecedent": chance.randint(2, 3),
    }
    options |= chance.choice([{}, {"min_antecedent": 2}, {"max_succedent": 1}])
    options |= chance.choice(
        [{}, {"condition": ["shop"]}, {"condition": ["shop"], "min_condition": 1}]
    )
    assert_guha_is_right(duck, list(sales(seed)), **options, **QUANTIFIERS[seed % len(QUANTIFIERS)])


def test_titanic_gives_the_published_rules(data):
    sides = {"antecedent": ["Class", "Sex", "Age"], "succedent": ["Survived"]}
    result = sqlmine.guha(
        data / "titanic.csv", **sides, quantifier="founded_implication", p=0.8, base=12
    )
    found = {
        ";".join(row["antecedent"] + row["succedent"]).replace("(", "=").replace(")", ""): row[
            "quantifier_value"
        ]
        for row in result.hypotheses.to_dicts()
    }
    with (data / "answers" / "titanic_12_rules.csv").open() as file:
        published = {f"{r['lhs']};{r['rhs']}": float(r["confidence"]) for r in csv.DictReader(file)}
    assert found == pytest.approx(published, abs=1e-6)


def test_bins_are_categories_in_their_own_order_and_weights_count():
    source = "SELECT range AS age, range >= 8 AS old, 3 AS times FROM range(16)"
    options = {"antecedent": "age", "succedent": "old", "literals": "age=right_cut:2-2"}
    result = sqlmine.guha(source, **options, weight="times", p=1, base=1)
    [row] = result.hypotheses.to_dicts()
    assert (row["antecedent"], row["succedent"], row["a"]) == (
        ["age([8,12), [12,15])"],
        ["old(true)"],
        24,
    )


def test_a_run_is_stored_and_replaces_the_other_kind(db, mine):
    mine("AB", min_count=1)
    result = sqlmine.guha("lines", db=db, antecedent="tid", succedent="item", p=0.5, base=1)
    assert sqlmine.open(db) == result
    assert {name for (name,) in db.sql("SHOW TABLES").fetchall()} == {
        "lines",
        *result.tables.values(),
    }
    assert mine(min_count=1).tables.keys() == {"items", "itemsets", "pairs", "rules", "run"}
    assert "sqlmine_hypotheses" not in str(db.sql("SHOW TABLES").fetchall())


def test_a_base_that_nothing_reaches_gives_an_empty_file(tmp_path):
    flags = ["--antecedent=a", "--succedent=b", "--p=0.5", "--base=9", f"--output={tmp_path}/h.csv"]
    assert (
        "0 hypotheses hold"
        in CliRunner().invoke(main, ["guha", "SELECT 1 AS a, 2 AS b", *flags]).stdout
    )
    assert (
        tmp_path / "h.csv"
    ).read_text() == "antecedent,succedent,condition,a,b,c,d,quantifier_value\n"


@pytest.mark.parametrize(
    "options, message",
    [
        ({"base": None}, "Give base"),
        ({"p": None}, "Give p"),
        ({"p": 80}, "from 0 to 1"),
        ({"alpha": 0.05}, "takes p, not alpha"),
        ({"quantifier": "fisher", "p": None}, "Give alpha"),
        ({"quantifier": "lower_critical_implication", "alpha": 0.1, "p": 0}, "above 0"),
        ({"where": "false"}, "no row passes where"),
        ({"succedent": "z"}, "no column 'z'"),
        ({"succedent": "e"}, "'e' has no values"),
        ({"literals": "a=range:2"}, "literals cannot be 'range:2'"),
        ({"literals": "c=subset:2"}, "no column 'c'"),
        ({"literals": "b=interval:3-4"}, "2 categories"),
        ({"literals": "a=subset:5"}, "literals, and the limit is 20,000. 'a' makes"),
        ({"literals": "a=subset"}, "Subsets may hold 12"),
        ({"order": {"b": [1]}}, "lacks its category '0'"),
        ({"min_antecedent": 2}, "min_antecedent is 2, but"),
        ({"max_results": 1}, "40 hypotheses, and max_results is 1"),
    ],
)
def test_mistakes_name_their_cause(options, message):
    source = "SELECT 'v' || range AS a, range % 2 AS b, NULL AS e FROM range(40)"
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.guha(source, **{"antecedent": "a", "succedent": "b", "p": 0.5, "base": 1} | options)


@pytest.mark.also_on("trino")
def test_every_engine_finds_the_hypotheses(warehouse):
    sides = {"antecedent": ["hour", "size"], "succedent": ["paid"], "condition": ["shop"]}
    shapes = {"literals": {"hour": "cyclic:2", "size": "subset:2"}, "order": {"size": list("SML")}}
    options = {"negate": ["shop"], "base": 4, "max_antecedent": 1, **QUANTIFIERS[1]}
    assert_guha_is_right(warehouse, list(sales(1)), **sides, **shapes, **options)

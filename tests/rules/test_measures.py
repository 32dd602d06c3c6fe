"""Fisher's test against SciPy, and the measures at their edges."""

import math
import random

import pytest
from scipy.stats import hypergeom

from sqlmine.db import Database, Name, open_workspace
from sqlmine.rules.significance import with_fisher
from tests import oracle
from tests.support.results import assert_equals_oracle, keyed, rules

COUNTS = ["support_count", "antecedent_count", "consequent_count", "transactions"]


def log_p_values(warehouse, tables):
    warehouse.load_table("given", dict.fromkeys(COUNTS, "BIGINT"), tables)
    database = Database(warehouse.db, warehouse.dialect)
    with database.engine() as engine, open_workspace(engine, Name("any")) as work:
        rows = work.fetch("db/select_all", table=with_fisher(work, engine.quoted(Name("given"))))
    found = {tuple(row[column] for column in COUNTS): row["fisher"] for row in rows}
    return {table: found[table] for table in tables}


def tables_around_the_mean(n, count):
    chance = random.Random(n)
    for _ in range(count):
        r, k = (
            max(1, round(n ** chance.choice([chance.random(), 1]) * chance.random())) for _ in "rk"
        )
        spread = math.sqrt(r * k * (n - r) * (n - k) / n**3) + 0.5
        a = round(r * k / n + spread * chance.choice([-6, -1, 0, 0.3, 2, 8, 30]))
        yield min(max(a, r + k - n, 0), r, k), r, k, n


def test_fisher_is_exact_on_every_small_table(duck):
    sizes = [(r, k, n) for n in range(1, 13) for r in range(n + 1) for k in range(n + 1)]
    tables = [(a, r, k, n) for r, k, n in sizes for a in range(max(0, r + k - n), min(r, k) + 1)]
    for table, found in log_p_values(duck, tables).items():
        assert math.exp(found) == pytest.approx(oracle.measures.fisher(*table), rel=1e-7), table


@pytest.mark.parametrize("n", [10**2, 10**4, 10**6, 10**8, 10**9])
def test_fisher_equals_scipys(duck, n):
    for (a, r, k, _), found in log_p_values(duck, list(tables_around_the_mean(n, 40))).items():
        expected = hypergeom.sf(a - 1, n, r, k)
        assert math.exp(found) == pytest.approx(expected, rel=1e-6, abs=0), (a, r, k)


def test_a_p_value_that_underflows_keeps_its_logarithm(mine):
    rule = rules(mine(["AB"] * 900 + ["C"] * 900, min_count=1, measures="p_value"))["A>B"]
    assert rule["p_value"] == 0
    assert rule["log_p_value"] == pytest.approx(-math.log(math.comb(1800, 900)), abs=1e-7)


@pytest.mark.parametrize("baskets", ["AB", "AB AB A", "AB A B C", "AB C", "AB A B", "AB A A B B"])
def test_every_measure_is_right_with_empty_cells(mine, baskets):
    options = {"min_count": 1, "measures": "all", "negative": True}
    assert_equals_oracle(mine(baskets, **options), baskets.split(), **options)


def test_an_itemsets_strength_is_the_rules_only_for_pairs(mine):
    result = mine(
        ["ABC"] * 40 + ["A"] * 20 + ["BC"] * 10 + ["D"] * 30,
        min_count=1,
        measures="collective_strength",
    )
    strengths = {
        "".join(k): row["collective_strength"] for (k,), row in keyed(result, "itemsets").items()
    }
    assert strengths["AB"] == pytest.approx(7 / 3) == rules(result)["A>BC"]["collective_strength"]
    assert strengths["ABC"] == pytest.approx(7)


def test_ranking_by_p_value_adds_it_and_puts_the_least_first(mine):
    result = mine(["AB"] * 3 + ["CD"] * 9 + ["E"] * 20, min_count=1, top=3, rank_by="p_value")
    assert [row["antecedent"] for row in result.rules.to_dicts()] == [["C"], ["D"], ["A"]]


@pytest.mark.also_on("trino")
def test_fisher_is_exact_on_every_engine(warehouse):
    tables = [*tables_around_the_mean(3000, 12), (1500, 1500, 1500, 3000), (1, 1500, 1500, 3000)]
    for table, found in log_p_values(warehouse, tables).items():
        exact = oracle.measures.fisher(*table)
        assert found == pytest.approx(
            math.log(exact.numerator) - math.log(exact.denominator), abs=1e-6
        )

"""Best-N, condensed sets, constraints, measures and tests, on every engine."""

import math

import pytest

import sqlmine
from sqlmine.methods import top
from tests import oracle_measures
from tests.orders import assert_mines_right, order_lines
from tests.support import assert_equals_oracle, keyed, random_baskets
from tests.test_measures import log_p_values, tables_around_the_mean

BASKETS = [
    [*basket, *["it's (a) twin"] * ("i001" in basket), *["rare"] * (number % 15 == 0)]
    for number, basket in enumerate(random_baskets(4, transactions=120, items=6, width=2))
]


@pytest.mark.parametrize(
    "options",
    [
        {"itemsets": "closed", "min_count": 20, "exclude": "it's (*", "max_length": 2},
        {"itemsets": "self_sufficient", "min_count": 9, "significance": 0.5, "max_length": 3},
        {"top": 6, "consequent": "rare", "antecedent": "i*", "max_length": 2, "min_count": 3},
        {"measures": "all", "negative": True, "min_count": 4, "max_length": 2},
    ],
    ids=["closed", "self-sufficient", "anchored", "measures"],
)
def test_options_equal_brute_force(warehouse, options):
    warehouse.load(BASKETS)
    result = warehouse.mine(**options)
    assert_equals_oracle(result, BASKETS, **options)
    assert result.rule_count


def test_the_best_new_rules_of_each_segment(warehouse, monkeypatch):
    monkeypatch.setattr(top, "ITEMSETS_WORTH_A_LOOK", 0)
    options = {"transaction": ["tid"], "by": ["Store"], "min_count": 4, "top": 3, "max_length": 3}
    assert_mines_right(warehouse, order_lines(2, items=6), prune_redundant=True, **options)


def test_holdout_and_known_rules_agree_with_duckdb(warehouse, duck):
    options = {"min_count": 8, "max_length": 2, "significance": 0.2, "holdout": True}
    found = []
    for engine in (warehouse, duck):
        engine.load(BASKETS)
        array = {"spark": "array('{}')", "postgres": "ARRAY['{}']"}.get(engine.dialect, "['{}']")
        twin = array.format("i001")
        known = f"SELECT {twin} AS antecedent, {array.format('i003')} AS consequent"
        found.append(keyed(engine.mine(known=known, **options), "rules").keys())
    assert found[0] == found[1] != set()


def test_fisher(warehouse):
    tables = [*tables_around_the_mean(3000, 12), (1500, 1500, 1500, 3000), (1, 1500, 1500, 3000)]
    for table, found in log_p_values(warehouse, tables).items():
        exact = oracle_measures.fisher(*table)
        assert found == pytest.approx(
            math.log(exact.numerator) - math.log(exact.denominator), abs=1e-6
        )


def test_a_script_gives_measures_and_prunes(started):
    duckdb, options = started("duckdb"), {"min_count": 3, "max_length": 4, "measures": "all"}
    duckdb.load(BASKETS)
    columns = {"dialect": "duckdb", "transaction": "tid", "item": "item"}
    duckdb.run_script(sqlmine.compile("lines", prune_redundant=True, **columns, **options))
    assert_equals_oracle(duckdb.open(), BASKETS, prune_redundant=True, **options)

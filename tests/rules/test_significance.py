"""Chance makes no rules, planted ones are found, and holdout is Holm's procedure."""

import random
from fractions import Fraction

import pytest

import sqlmine
from tests import oracle
from tests.support.baskets import TWINS_AND_A_RARITY, random_baskets
from tests.support.results import keyed, rules

METHODS = pytest.mark.parametrize("holdout", [False, True], ids=["layered", "holdout"])


def independent(db, seed, planted="false"):
    db.execute(f"""
        CREATE OR REPLACE TABLE lines AS
        SELECT tid, chr(65 + number::INTEGER) AS item
        FROM range(1000) a (tid), range(12) b (number)
        WHERE hash(hash({seed}, tid, number)) % 100 < 15 + 3 * number OR {planted}
        UNION ALL SELECT range, NULL FROM range(1000)
    """)


@pytest.mark.long
@METHODS
def test_independent_items_rarely_give_a_rule(db, mine, holdout):
    """benchmarks/error_rate.py does this on 200 sets."""
    errors = 0
    for seed in range(15):
        independent(db, seed)
        errors += bool(mine(min_count=5, significance=0.05, holdout=holdout).rule_count)
    assert errors <= 2
    assert mine(min_count=5, max_consequent=1).rule_count > 1000


@METHODS
def test_a_planted_rule_is_found_without_its_padded_copies(db, mine, holdout):
    independent(db, 0, planted="number < 2 AND tid % 4 = 0")
    result = mine(min_count=5, significance=0.05, holdout=holdout)
    assert rules(result).keys() == {"A>B", "B>A"}
    assert result.transactions == 1000


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("consequent", [None, "rare"])
def test_holdout_equals_brute_force(mine, seed, consequent):
    baskets = random_baskets(seed, transactions=400, items=10, width=2)
    for basket in random.Random(seed).sample(baskets, 30):
        basket += ["rare", "i003"]
    for basket in random.Random(seed + 9).sample(baskets, 70):
        basket[:] = [*basket[2:], "salt", "pepper"]
    options = {"min_confidence": 0.4, "max_consequent": 1, "consequent": consequent}
    is_held = [oracle.encoding.is_held_out(place) for place in range(1, 401)]
    explored, held = (
        [{*b} for b, h in zip(baskets, is_held, strict=True) if h == side] for side in (0, 1)
    )
    sample = oracle.adjusted.Sample(held)
    found = oracle.mining.tables(explored, min_count=3, **options)["rules"]
    tested = sorted((sample.weakest_test(*sides), sides) for sides in found)
    failed = (at for at, (p, _) in enumerate(tested) if p > Fraction(1, 20) / (len(tested) - at))
    passed = {sides for _, sides in tested[: next(failed, None)]}
    expected = {
        k: v
        for k, v in oracle.mining.tables(baskets, min_count=6, **options)["rules"].items()
        if k in passed
    }

    result = keyed(mine(baskets, min_count=6, significance=0.05, holdout=True, **options), "rules")
    assert {k: v["support_count"] for k, v in result.items()} == {
        k: v["support_count"] for k, v in expected.items()
    }
    assert result or consequent


def test_holdout_by_segment_reports_each_segments_whole_counts(db):
    independent(db, 1, planted="number < 2 AND tid % 4 = 0")
    options = {"by": "tid % 2 AS odd", "min_support": 0.02, "significance": 0.05}
    layered, holdout = (
        keyed(sqlmine.mine("lines", db=db, holdout=way, **options), "rules")
        for way in (False, True)
    )
    assert layered == holdout
    assert holdout.keys() == {(("A",), ("B",), 0), (("B",), ("A",), 0)}


def test_holdout_and_known_rules_agree_with_duckdb(warehouse, duck):
    options = {"min_count": 8, "max_length": 2, "significance": 0.2, "holdout": True}
    found = []
    for engine in (warehouse, duck):
        engine.load(TWINS_AND_A_RARITY)
        array = {"spark": "array('{}')", "postgres": "ARRAY['{}']"}.get(engine.dialect, "['{}']")
        twin = array.format("i001")
        known = f"SELECT {twin} AS antecedent, {array.format('i003')} AS consequent"
        found.append(keyed(engine.mine(known=known, **options), "rules").keys())
    assert found[0] == found[1] != set()

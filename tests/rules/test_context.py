"""Context-based rules: support is adjusted by how abnormal a band's context is."""

import pytest

import sqlmine
from tests.support import ALGORITHMS
from tests.support.orders import assert_mines_right, order_lines
from tests.support.results import keyed


def test_the_worked_example():
    """docs/context.md does this by arithmetic."""
    source = """SELECT range AS tid, heat, unnest(goods) AS item FROM (VALUES
        (0, 4, 35, ['ice', 'soda']), (4, 10, 35, ['bread']),
        (10, 13, 20, ['bread', 'soup']), (13, 20, 20, ['milk']),
        (20, 22, 4, ['soup', 'tea']), (22, 30, 4, ['milk'])
    ) t (first, last, heat, goods), range(first, last)"""
    result = sqlmine.mine(source, context="heat", normal_range="10,30", min_support=0.25)
    found = {
        (*left, band): row["adjusted_support"]
        for (left, _, band), row in keyed(result, "rules").items()
    }
    worked = {("ice", "above"): 0.3, ("bread", "normal"): 0.3, ("tea", "below"): 0.26}
    assert {key: found[key] for key in worked} == pytest.approx(worked)
    deltas = {row["context"]: row["delta"] for row in result.segments.to_dicts()}
    assert deltas == {"above": 0.25, "normal": 0, "below": 0.3}


def test_a_transactions_context_is_the_mean_of_its_rows_within_its_segment():
    source = "FROM (VALUES (1, 'A', 0, 'n'), (1, 'B', 0.5, 'n'), (2, 'A', 0.1, 's'))"
    source += " t (tid, item, off, shop)"
    result = sqlmine.mine(source, by="shop", context="100 * off", normal_range=(0, 20), min_count=1)
    assert [
        (row["shop"], row["context"], row["context_value"]) for row in result.segments.to_dicts()
    ] == [
        ("n", "above", 25),
        ("s", "normal", 10),
    ]


@pytest.mark.parametrize(
    "options, message",
    [
        ({"normal_range": None}, "context needs normal_range"),
        ({"normal_range": (5, 5)}, "two numbers, the lower first"),
        ({"min_count": None}, "context needs a threshold"),
        ({"itemsets": "closed"}, "context cannot go with"),
        ({"by": "tid AS context"}, "another column 'context'"),
    ],
)
def test_mistakes_name_their_cause(mine, options, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine("AB", **{"context": "tid", "normal_range": (0, 1), "min_count": 1} | options)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_low_context_lifts_a_count_to_min_count(mine, algorithm):
    options = {"context": "0 * tid", "normal_range": (10, 30), "algorithm": algorithm}
    result = mine("ST ST T S", min_count=3, **options)
    assert [row["adjusted_support"] for row in result.rules.to_dicts()] == [0.75, 0.75]
    assert result.min_count == 2


def test_an_adjusted_count_under_one_may_meet_min_support(mine):
    result = mine(["ST", *"A" * 9], context="40 + 0 * tid", normal_range=(10, 30), min_support=0.01)
    assert [row["adjusted_support"] for row in result.rules.to_dicts()] == [0.05, 0.05]


@pytest.mark.also_on("trino")
def test_every_engine_adjusts_for_context(warehouse):
    options = {"transaction": ["tid"], "weight": "times", "min_support": 0.1, "max_length": 3}
    rows = order_lines(1, transactions=160, items=7, width=3)
    result = assert_mines_right(warehouse, rows, context="heat", normal_range=(10, 30), **options)
    assert result.rule_count and result.negative_rule_count

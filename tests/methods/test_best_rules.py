"""`top` gives exactly the best rules, with or without a threshold."""

import pytest

import sqlmine
from sqlmine.methods import top
from tests.support.baskets import FORTY
from tests.support.orders import assert_mines_right, order_lines
from tests.support.results import keyed


@pytest.mark.sweep(quick=2)
@pytest.mark.parametrize("others, expected", [([], 0), ([["x"]], 3), ([["x"]] * 5, 3)])
@pytest.mark.parametrize("rank_by", ["leverage", "support"])
def test_the_best_rules_of_a_giant_basket_are_its_shortest(mine, others, expected, rank_by):
    found = keyed(mine(FORTY + others, top=3, rank_by=rank_by), "rules")
    assert list(found) == [(("i0",), (item,)) for item in ("i1", "i10", "i11")][:expected]


def test_a_refusal_under_top_names_its_own_cause(mine, monkeypatch):
    monkeypatch.setattr("sqlmine.options.groups.DEFAULT_MAX_RESULTS", 500)
    hopeless = {"top": 3, "min_lift": 99, "max_results": 9}
    with pytest.raises(sqlmine.LimitError, match=r"too low a floor\. Give max_length or min_count"):
        mine([*FORTY, ["x"]], **hopeless)
    with pytest.raises(sqlmine.LimitError, match=r"such as one=1 \(N = 2\). Give min_transactions"):
        mine(by="1 AS one", **hopeless)


def test_every_engine_finds_the_best_new_rules_of_each_segment(warehouse, monkeypatch):
    monkeypatch.setattr(top, "ITEMSETS_WORTH_A_LOOK", 0)
    options = {"transaction": ["tid"], "by": ["Store"], "min_count": 4, "top": 3, "max_length": 3}
    assert_mines_right(warehouse, order_lines(2, items=6), prune_redundant=True, **options)


def test_too_many_rules_on_the_way_to_the_best_are_refused_before_they_fill_a_disk(data):
    with pytest.raises(sqlmine.LimitError, match=r"would have to be compared.*Give max_length"):
        sqlmine.mine(data / "chess.dat", top=10)
    assert sqlmine.mine(data / "chess.dat", top=10, max_length=4).rule_count == 10

"""Itemsets that share a key never give a wrong result."""

import pytest

import sqlmine
from sqlmine.db import templates
from tests.support import ALGORITHMS
from tests.support.results import assert_equals_oracle

EACH_ALGORITHM = pytest.mark.parametrize("algorithm", ALGORITHMS)
ROLES = {"transaction": "tid", "item": "item"}


def weaken_keys(monkeypatch, salts):
    """Give the third and the fourth item the same key, under these salts."""
    render = templates.render

    def weakened(template, /, **values):
        sql = render(template, **values)
        if values.get("salt") in salts:
            return sql.replace("CAST(name_rank AS BIGINT)", "least(name_rank, 3)")
        return sql

    monkeypatch.setattr(templates, "render", weakened)


@EACH_ALGORITHM
def test_colliding_keys_are_noticed_and_replaced(mine, algorithm, monkeypatch):
    weaken_keys(monkeypatch, salts={0})
    baskets = ["ABC", "ABD", "AC", "BD"]
    assert_equals_oracle(mine(baskets, algorithm=algorithm, min_count=1), baskets, min_count=1)


@EACH_ALGORITHM
def test_keys_that_always_collide_give_no_result(mine, algorithm, monkeypatch):
    weaken_keys(monkeypatch, salts=range(100))
    with pytest.raises(sqlmine.Error, match="collided"):
        mine("ABC ABD", algorithm=algorithm, min_count=1)


def compiled(warehouse, **options):
    return sqlmine.compile("lines", dialect=warehouse.dialect, **ROLES | options)


def test_a_script_stops_at_colliding_keys(duck):
    duck.load(["AB", "CD"])
    sql = compiled(duck, min_count=1, max_length=2)
    with pytest.raises(sqlmine.Error, match="itemsets share a key"):
        duck.run_script(sql.replace("CAST(name_rank AS BIGINT)", "least(name_rank, 3)"))
    assert duck.tables() == {"lines"}

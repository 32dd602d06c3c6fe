"""The bigquery dialect on ZetaSQL, BigQuery's front end, which may accept more than it does."""

import pytest

import sqlmine
from tests.support import COUNTERS, RESULTS
from tests.support.baskets import random_baskets
from tests.support.results import assert_equals_oracle, counts
from tests.support.statements import listening

# ZetaSQL joins by nested loops, so this stands in for the far larger sharp data.
BASKETS = random_baskets(5, transactions=140, items=12, width=4)
OPTIONS = {"min_count": 4, "min_confidence": 0.6, "min_lift": 1.1, "max_length": 4}


@pytest.mark.parametrize("algorithm", COUNTERS)
def test_each_algorithm_equals_brute_force(zetasql, algorithm):
    zetasql.load(BASKETS)
    result = zetasql.mine(algorithm=algorithm, **OPTIONS)
    assert_equals_oracle(result, BASKETS, **OPTIONS)
    assert result.levels[3].frequent > 0
    assert zetasql.tables() == {"lines"} | RESULTS


def test_a_script_equals_brute_force(zetasql):
    options = OPTIONS | {"min_support": 0.03, "max_transaction_size": 6}
    zetasql.load(BASKETS)
    zetasql.run_script(
        sqlmine.compile("lines", dialect="bigquery", transaction="tid", item="item", **options)
    )
    assert_equals_oracle(zetasql.open(), BASKETS, **options)
    assert zetasql.tables() == {"lines"} | RESULTS


def test_a_rerun_replaces_the_results_in_another_dataset(zetasql):
    zetasql.load(["AB", "A"])
    assert counts(zetasql.mine(min_count=2, into="marts.sqlmine")) == {"A": 2}
    assert counts(zetasql.mine(min_count=1, into="marts.sqlmine")) == {"A": 2, "B": 1, "AB": 1}
    assert (zetasql.tables(), zetasql.tables("marts")) == ({"lines"}, RESULTS)


def test_a_broken_swap_leaves_no_complete_run(zetasql):
    def fail(sql):
        if "sqlmine_rules" in sql:
            raise ConnectionError

    zetasql.load(["AB", "A"])
    zetasql.mine(min_count=2)
    with listening(fail), pytest.raises(ConnectionError):
        zetasql.mine(min_count=1)
    with pytest.raises(sqlmine.Error, match="no complete run"):
        zetasql.open()

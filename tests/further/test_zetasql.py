"""The bigquery dialect on ZetaSQL, BigQuery's front end, which may accept more than it does."""

from contextlib import contextmanager
from importlib.util import find_spec

import pytest

import sqlmine
from sqlmine.db.quoting import quote
from tests.engines import test_conformance as conformance
from tests.engines import test_scripts as scripts
from tests.engines.servers import AbsentError, Warehouse
from tests.support import RESULTS, assert_equals_oracle, counts, listening, random_baskets


class ZetaSQL(Warehouse):
    def empty(self):
        self.db.tables.clear()

    def load_rows(self, rows, table="lines"):
        values = ", ".join(f"({', '.join(quote(v, self.dialect) for v in row)})" for row in rows)
        kind = "INT64" if isinstance(rows[0][1], int) else "STRING"
        self.create(table, f"SELECT * FROM UNNEST(ARRAY<STRUCT<tid INT64, item {kind}>>[{values}])")


@contextmanager
def start():
    if not find_spec("zetasql"):
        raise AbsentError("ZetaSQL is not installed: pip install zetasql")
    from tests.further.zetasql_connection import Connection

    yield ZetaSQL(Connection(), "bigquery")


# ZetaSQL joins by nested loops, so this stands in for the far larger sharp data.
BASKETS = random_baskets(5, transactions=140, items=12, width=4)
OPTIONS = {"min_count": 4, "min_confidence": 0.6, "min_lift": 1.1, "max_length": 4}

test_dense_integers = conformance.test_dense_integers_with_exact_thresholds
test_shares = conformance.test_shares_and_counted_rules
test_awkward_text = conformance.test_users_text_stays_text
test_nothing_frequent = conformance.test_nothing_frequent_gives_empty_typed_tables
test_a_users_table = conformance.test_a_users_table_is_never_replaced
test_a_script_runs_again = scripts.test_a_script_runs_again_on_new_data
test_a_script_stops_at_a_users_table = scripts.test_a_script_stops_at_a_users_table


@pytest.mark.parametrize("algorithm", conformance.COUNTERS)
def test_each_algorithm(warehouse, algorithm):
    warehouse.load(BASKETS)
    result = warehouse.mine(algorithm=algorithm, **OPTIONS)
    assert_equals_oracle(result, BASKETS, **OPTIONS)
    assert result.levels[3].frequent > 0
    assert warehouse.tables() == {"lines"} | RESULTS


def test_a_script(warehouse):
    options = OPTIONS | {"min_support": 0.03, "max_transaction_size": 6}
    warehouse.load(BASKETS)
    warehouse.run_script(scripts.script(warehouse, **options))
    assert_equals_oracle(warehouse.open(), BASKETS, **options)
    assert warehouse.tables() == {"lines"} | RESULTS


def test_a_rerun_in_another_dataset(warehouse):
    warehouse.load(["AB", "A"])
    assert counts(warehouse.mine(min_count=2, into="marts.sqlmine")) == {"A": 2}
    assert counts(warehouse.mine(min_count=1, into="marts.sqlmine")) == {"A": 2, "B": 1, "AB": 1}
    assert (warehouse.tables(), warehouse.tables("marts")) == ({"lines"}, RESULTS)


def test_a_broken_swap_leaves_no_complete_run(warehouse):
    def fail(sql):
        if "REPLACE TABLE `sqlmine_rules`" in sql:
            raise ConnectionError

    warehouse.load(["AB", "A"])
    warehouse.mine(min_count=2)
    with listening(fail), pytest.raises(ConnectionError):
        warehouse.mine(min_count=1)
    with pytest.raises(sqlmine.Error, match="no complete run"):
        warehouse.open()

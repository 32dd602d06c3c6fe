"""Spark, ClickHouse and DB-API connections, where nothing can be rolled back."""

import itertools
import time

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from tests.support import RESULTS
from tests.support.engines.db_api import Cursor
from tests.support.engines.warehouse import Warehouse
from tests.support.faults import failure_of
from tests.support.results import counts


def test_after_a_lost_connection_a_run_is_whole_or_plainly_broken(clickhouse):
    clickhouse.load(["AB", "A"])
    outcomes = []
    for statements in itertools.count(0, 3):
        if not outcomes or outcomes[-1] != "old":
            clickhouse.mine(min_count=2)
        flaky = Warehouse(Cursor(clickhouse.db, statements), "clickhouse")
        try:
            flaky.mine(min_count=1, max_length=1)
            break
        except sqlmine.Error as error:
            assert "connection lost" in str(error)
        if "sqlmine_run" in clickhouse.tables():
            stored = clickhouse.open()
            outcomes.append("old" if stored.min_count == 2 else "new")
            assert len(counts(stored)) == len(stored.items.to_dicts()) == 3 - stored.min_count
        else:
            outcomes.append("broken")
            with pytest.raises(sqlmine.Error, match="no complete run"):
                clickhouse.open()
        sqlmine.clean(clickhouse.db)
        assert clickhouse.tables() <= {"lines"} | RESULTS
    assert [outcome for outcome, _ in itertools.groupby(outcomes)] == ["old", "broken"]


@pytest.mark.parametrize(
    "table, first_wins",
    [("_claims_", False), ("sqlmine_items", True)],
)
def test_two_runs_with_one_into_never_mix(clickhouse, table, first_wins):
    clickhouse.load(["AB", "A"])
    rival = []

    class Overtaken(Cursor):
        def execute(self, sql):
            if table in sql and not rival:
                rival.append(failure_of(lambda: clickhouse.mine(min_count=2, max_length=1)))
            super().execute(sql)

    result = Warehouse(Overtaken(clickhouse.db), "clickhouse").mine(min_count=1, max_length=1)
    assert (rival[0] or "").startswith("Another run is replacing 'sqlmine_run'") == first_wins
    assert counts(result) == {"A": 2, "B": 1}
    assert len(result.items.to_dicts()) == len(result.pairs.to_dicts()) == 2
    assert clickhouse.tables() == {"lines"} | RESULTS


def test_a_claim_holds_only_its_own_into_and_lapses(clickhouse):
    clickhouse.load(["AB"])
    generic = Warehouse(Cursor(clickhouse.db), "clickhouse")
    for into, seconds_ago in {"held": 0, "lapsed": 3601}.items():
        claim = f"sqlmine_tmp_{'0' * 16}_{int(time.time()) - seconds_ago}_claims_{into}_run"
        clickhouse.create(claim, "SELECT 1 AS n")
    with pytest.raises(sqlmine.Error, match=r"If that run is dead, drop 'sqlmine_tmp_.*held_run'"):
        generic.mine(min_count=1, max_length=1, into="held")
    assert generic.mine(min_count=1, max_length=1, into="lapsed").item_count == 2
    # chdb can tell that the claim's run is dead.
    assert clickhouse.mine(min_count=1, max_length=1, into="held").item_count == 2
    assert len(sqlmine.clean(clickhouse.db)) == 2


def test_clean_spares_live_runs_and_users_tables(clickhouse):
    clickhouse.load(["AB"])
    clickhouse.create("sqlmine_tmp_notes", "SELECT 1 AS n")
    dropped = []
    result = clickhouse.mine(
        min_count=1, progress=lambda _: dropped.extend(sqlmine.clean(clickhouse.db, older_than=0))
    )
    assert (dropped, result.rule_count) == ([], 2)
    assert "sqlmine_tmp_notes" in clickhouse.tables()


def test_where_a_run_cannot_be_asked_clean_goes_by_its_age(spark):
    old, young = (f"sqlmine_tmp_{int(time.time() - h * 3600):08x}0badcafe_1_lines" for h in (25, 2))
    for table in (old, young, "lines"):
        spark.create(table, "SELECT 1 AS n")
    assert sqlmine.clean(spark.db, dry_run=True) == sqlmine.clean(spark.db) == [old]
    assert sqlmine.clean(spark.db, "default", older_than=1) == [f"`default`.{young}"]
    assert spark.tables() == {"lines"}


def test_the_command_line_on_a_chdb_folder(clickhouse):
    clickhouse.load(["AB"])
    leftover = "sqlmine_tmp_0123456789abcdef_1_lines"
    clickhouse.create(leftover, "SELECT 1 AS n")
    flags = ["--db", clickhouse.url, "--transaction=tid", "--item=item", "--min-count=1"]
    assert "2 rules" in CliRunner().invoke(main, ["mine", "lines", *flags]).stdout
    assert CliRunner().invoke(main, ["clean", *flags[:2]]).stdout == f"Removed {leftover}\n"

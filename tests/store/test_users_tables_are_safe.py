"""Whatever happens, the user's database keeps what it had."""

import itertools
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import duckdb
import pytest

import sqlmine
from tests.support import RESULTS
from tests.support.faults import interrupt
from tests.support.results import counts
from tests.support.statements import listening, settings, striking_at


def table_names(db):
    return {
        name
        for (name,) in db.execute("SELECT table_name FROM information_schema.tables").fetchall()
    }


def test_only_the_results_remain(db, mine):
    before = settings(db)
    mine("ABC AB", min_count=1, max_transaction_size=5)
    assert table_names(db) == {"lines"} | RESULTS
    assert settings(db) == before


def test_an_interrupt_at_any_statement_leaves_the_old_results_or_the_new(db, mine, load):
    old = counts(mine("XY", min_count=1))
    load(["AB", "A"])
    before = settings(db)
    for n in itertools.count(1):
        with suppress(KeyboardInterrupt), striking_at(n, interrupt):
            mine(min_count=1)
            break
        assert table_names(db) == {"lines"} | RESULTS, n
        assert settings(db) == before, n
        stored = sqlmine.open(db)
        assert counts(stored) in (old, {"A": 2, "B": 1, "AB": 1})
        assert {row["item"] for row in stored.items.to_dicts()} == set("".join(counts(stored)))
    assert n > 30


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_a_running_statement(tmp_path, sent):
    path = tmp_path / "shop.duckdb"
    duckdb.connect(str(path)).close()
    endless = "SELECT max(hash(range)) AS tid, 1 AS item FROM range(1000000000000)"
    flags = ["--db", path, "--transaction=tid", "--item=item", "--min-count=1", "--show-sql"]
    with subprocess.Popen(
        [sys.executable, "-m", "sqlmine", "mine", endless, *flags],
        stderr=subprocess.PIPE,
        text=True,
        # A suite that runs in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # The source is read into the first scratch table.
        next(line for line in process.stderr if re.search(r"sqlmine_tmp_\w+_1_", line))
        # A statement is logged just before it is sent, so let it start.
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        process.send_signal(sent)
        try:
            assert process.communicate(timeout=30)[1].endswith("Interrupted.\n")
        finally:
            process.kill()
    assert process.returncode == 130
    with duckdb.connect(str(path)) as db:
        assert table_names(db) == set()


def test_a_failed_run_keeps_the_earlier_results(db, mine):
    mine("AB", min_count=1)
    with pytest.raises(sqlmine.LimitError):
        mine("ABCDE", min_count=1, max_results=40)
    assert counts(sqlmine.open(db)) == {"A": 1, "B": 1, "AB": 1}
    assert table_names(db) == {"lines"} | RESULTS


@pytest.mark.parametrize("kind", ["TABLE", "VIEW", "TEMP TABLE"])
@pytest.mark.parametrize("name", ["sqlmine_rules", "SQLMINE_run"])
def test_a_users_table_is_never_replaced(db, mine, kind, name):
    db.execute(f"CREATE {kind} {name} AS SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="sqlmine did not create it"):
        mine("AB", min_count=1)
    assert db.execute(f"FROM {name}").fetchall() == [(42,)]
    assert table_names(db) == {"lines", name}


def test_a_renamed_result_is_the_users(db, mine):
    mine("AB", min_count=1)
    db.execute("ALTER TABLE sqlmine_rules RENAME TO kept_rules")
    with pytest.raises(sqlmine.Error, match="did not create"):
        mine(min_count=1, into="kept")


def test_a_table_that_appears_during_the_run_is_not_replaced(db, mine):
    def intrude(level):
        db.cursor().execute("CREATE TABLE IF NOT EXISTS sqlmine_pairs AS SELECT 42")

    with pytest.raises(sqlmine.Error, match="did not create"):
        mine("AB", min_count=1, progress=intrude)
    assert table_names(db) == {"lines", "sqlmine_pairs"}


def test_a_run_does_not_replace_its_own_source(db, mine):
    mine("AB", min_count=1)
    with pytest.raises(sqlmine.Error, match="replace its own source"):
        sqlmine.mine("sqlmine_pairs", db=db, transaction="item_a", item="item_b", min_count=1)


def test_an_open_transaction_is_refused_and_unharmed(db, mine, load):
    load(["AB"])
    db.execute("BEGIN")
    db.execute("INSERT INTO lines VALUES (9, 'Z')")
    with pytest.raises(sqlmine.Error, match="open transaction"):
        mine(min_count=1)
    db.execute("COMMIT")
    assert db.execute("SELECT count(*) FROM lines").fetchall() == [(3,)]


def test_a_source_that_changes_during_the_run_gives_one_consistent_answer(db, mine):
    mine("A A", min_count=1)
    insert = "INSERT INTO lines SELECT max(tid) + 1, 'A' FROM lines"
    with listening(lambda sql: db.cursor().execute(insert)):
        result = mine(min_count=1)
    assert result.transactions > 2
    assert counts(result) == {"A": result.transactions}


def test_views_on_the_results_survive_a_rerun(db, mine):
    mine("AB", min_count=1)
    db.execute("CREATE VIEW mine AS SELECT count(*) FROM sqlmine_rules")
    mine("ABC", min_count=1)
    assert db.execute("FROM mine").fetchall() == [(12,)]


@pytest.mark.parametrize(
    "into, cause", [("nowhere.basket", "nowhere"), ("locked.basket", "read-only")]
)
def test_an_unwritable_target_fails_before_the_search(db, mine, tmp_path, into, cause):
    duckdb.connect(str(tmp_path / "locked.duckdb")).close()
    db.execute(f"ATTACH '{tmp_path}/locked.duckdb' (READ_ONLY)")
    seen = []
    with pytest.raises(sqlmine.Error, match=cause):
        mine("AB", min_count=1, into=into, progress=seen.append)
    assert seen == []


@pytest.mark.parametrize(
    "setting, into",
    [("USE other.s", "other.x"), ("SET search_path = 'memory.main,other.s'", "s.x")],
)
def test_a_users_table_is_found_along_the_search_path(db, load, setting, into):
    load(["AB"])
    db.execute("ATTACH ':memory:' AS other; CREATE SCHEMA other.s")
    db.execute(f"CREATE TABLE other.s.x_items AS SELECT 42; {setting}")
    with pytest.raises(sqlmine.Error, match="did not create"):
        sqlmine.mine(
            "memory.main.lines", db=db, transaction="tid", item="item", min_count=1, into=into
        )


@pytest.mark.also_on("trino", "zetasql")
def test_no_engine_replaces_a_users_table(warehouse):
    warehouse.load(["AB"])
    warehouse.create("sqlmine_pairs", "SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="did not create"):
        warehouse.mine(min_count=1)
    assert warehouse.sql("SELECT * FROM sqlmine_pairs") == [{"precious": 42}]

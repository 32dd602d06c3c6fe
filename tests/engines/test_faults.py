"""A run that is stopped anywhere leaves the earlier results whole, and nothing else."""

import itertools
import os
import signal
import subprocess
import sys
from contextlib import suppress

import duckdb
import pytest

import sqlmine
from tests.engines.servers import Warehouse
from tests.support import listening

# Set SQLMINE_EVERY_STATEMENT to stop each task at all of its statements, which takes minutes.
STRIDE = 1 if os.environ.get("SQLMINE_EVERY_STATEMENT") else 67
MINE = {"transaction": "tid", "item": "item", "min_count": 2}
GUHA = {"antecedent": "store", "succedent": "item", "p": 0.1, "base": 1}
TASKS = {
    "by and value": lambda w: w.mine(min_count=2, by="store", value="price"),
    "top": lambda w: w.mine(top=3),
    "closed": lambda w: w.mine(min_count=2, itemsets="closed"),
    "negative": lambda w: w.mine(min_count=2, negative=True, min_confidence=0.1),
    "guha": lambda w: sqlmine.guha("lines", db=w.db, **GUHA),
    "recommend": lambda w: w.open().recommend("lines"),
    "evaluate": lambda w: w.open().evaluate("lines"),
}
CHILD = """
import os, resource, signal, sys, sqlmine
from tests.support import listening

db, fault, moment = sys.argv[1:]

def strike(sql):
    if moment in sql and fault == "kill":
        os.kill(os.getpid(), signal.SIGKILL)
    elif moment in sql:
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

try:
    with listening(strike):
        sqlmine.mine("lines", db=db, transaction="tid", item="item", min_count=1)
except sqlmine.Error as error:
    sys.exit(str(error))
"""
posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")


def stock(warehouse):
    baskets = ["ABC", "AB", "ABC", "CD", "CD", "AB", "D", "AC"]
    rows = [(t, item, "ns"[t % 2], t + 1) for t, basket in enumerate(baskets) for item in basket]
    columns = {"tid": "BIGINT", "item": "TEXT", "store": "TEXT", "price": "BIGINT"}
    warehouse.load_table("lines", columns, rows)
    warehouse.mine(min_count=3)
    return contents(warehouse)


def contents(warehouse):
    """Every table that the connection sees, scratch tables included."""
    return {
        table: sorted(map(str, warehouse.db.execute(f"SELECT * FROM {table}").fetchall()))
        for table in warehouse.tables()
    }


def assert_whole(warehouse, before):
    """Nothing has changed, unless the fault came after the commit. Gives the new contents."""
    after = contents(warehouse)
    assert after["lines"] == before["lines"]
    assert not [table for table in after if "_tmp_" in table]
    if after["sqlmine_run"] == before["sqlmine_run"]:
        assert {table: after[table] for table in before} == before
    stored = warehouse.open()
    for kind in stored.tables.keys() - {"run"}:
        assert len(after[stored.tables[kind]]) == len(getattr(stored, kind))
    return after


def striking_at(n, strike):
    sent = itertools.count(1)
    return listening(lambda _: next(sent) == n and strike())


def moments(task):
    """Each task starts at another statement, so that together they cover more."""
    return itertools.count(1 + 9 * list(TASKS).index(task) % STRIDE, STRIDE)


@pytest.mark.parametrize("task", TASKS)
def test_ctrl_c(transactional, task):
    before = stock(transactional)
    for n in moments(task):
        with suppress(KeyboardInterrupt), striking_at(n, interrupt):
            TASKS[task](transactional)
            break
        before = assert_whole(transactional, before)


def interrupt():
    raise KeyboardInterrupt


def test_a_statement_that_aborts_our_transaction_is_the_cause_and_settings_come_back(duck):
    def abort():
        # As an interrupt or a lack of memory does, in the middle of a statement.
        with suppress(duckdb.Error):
            duck.db.execute("SELECT error('stopped')")
        raise KeyboardInterrupt

    duck.create("lines", "SELECT range // 5 AS tid, hash(range) % 300 AS item FROM range(5000)")
    query, sent = "SELECT name, value FROM duckdb_settings() ORDER BY name", []
    before = duck.sql(query)
    with listening(sent.append):
        duck.mine(min_count=3)
    switches = [n for n, sql in enumerate(sent, 1) if "= 23" in sql or "disable_optimizer" in sql]
    for n in switches[:4]:
        with pytest.raises(KeyboardInterrupt), striking_at(n + 1, abort):
            duck.mine(min_count=3)
        assert duck.sql(query) == before
    assert any("= 23" in sql for sql in sent)


@pytest.mark.parametrize("task", TASKS)
def test_a_cut_connection(postgres, task):
    import psycopg

    before = stock(postgres)
    for n in moments(task):
        with psycopg.connect(postgres.url) as doomed:
            cut = f"SELECT pg_terminate_backend({doomed.info.backend_pid}, 5000)"
            with striking_at(n, lambda cut=cut: postgres.db.execute(cut)):
                failure = failure_of(TASKS[task], Warehouse(doomed, "postgres"))
        if not failure:
            break
        assert failure.startswith("terminating connection"), n
        before = assert_whole(postgres, before)


def test_a_lost_connection_is_not_blamed_on_the_data(postgres):
    stock(postgres)
    with postgres.connect() as doomed:
        cut = f"SELECT pg_terminate_backend({doomed.info.backend_pid}, 5000)"
        with (
            listening(lambda sql: "infinite_lines" in sql and postgres.db.execute(cut)),
            pytest.raises(sqlmine.Error, match=r"^terminating connection"),
        ):
            sqlmine.mine("lines", db=doomed, value="price", **MINE)


def failure_of(task, warehouse):
    try:
        task(warehouse)
    except sqlmine.Error as error:
        return str(error)
    return None


@pytest.mark.parametrize("task", TASKS)
def test_duckdb_out_of_memory(duck, task):
    before = stock(duck)
    duck.sql("SET temp_directory = ''")
    failures = []
    for megabytes in range(2, 60, min(STRIDE, 6)):
        duck.sql(f"SET memory_limit = '{megabytes}MB'")
        failures.append(failure_of(TASKS[task], duck))
        duck.sql("SET memory_limit = '1GB'")
        before = assert_whole(duck, before)
        if not failures[-1]:
            break
        assert failures[-1].startswith("Out of Memory"), failures
    assert failures[0]


def test_duckdb_out_of_room_to_spill(duck, tmp_path):
    before = stock(duck)
    duck.sql(f"SET temp_directory = '{tmp_path}'; SET max_temp_directory_size = '1MB'")
    duck.sql("SET memory_limit = '30MB'")
    with pytest.raises(sqlmine.Error, match="max_temp_directory_size"):
        duck.mine("SELECT hash(range) AS tid, md5(range::TEXT) AS item FROM range(9000000)", top=1)
    assert contents(duck) == before


def test_postgres_out_of_room_to_spill(postgres):
    import psycopg

    before = stock(postgres)
    large = "SELECT n / 3 AS tid, n % 50 AS item FROM generate_series(1, 30000) AS n"
    with psycopg.connect(postgres.url, options="-c work_mem=64kB -c temp_file_limit=0") as tight:
        with pytest.raises(sqlmine.Error, match=r"^temporary file size exceeds temp_file_limit"):
            sqlmine.mine(large, db=tight, **MINE)
        assert tight.info.transaction_status.name == "IDLE"
    assert contents(postgres) == before


def child(db, fault, moment):
    command = [sys.executable, "-B", "-c", CHILD, str(db), fault, moment]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.fixture
def file(tmp_path):
    with duckdb.connect(str(tmp_path / "shop.duckdb")) as db:
        return tmp_path / "shop.duckdb", stock(Warehouse(db, "duckdb"))


def assert_recovers(path, before):
    with duckdb.connect(str(path)) as db:
        assert contents(Warehouse(db, "duckdb")) == before
        assert sqlmine.mine("lines", db=db, **MINE).rule_count


@posix
@pytest.mark.parametrize("moment", ["of size 2", "Created by sqlmine as sqlmine_run"])
def test_a_kill_on_duckdb(file, moment):
    assert child(file[0], "kill", moment).returncode == -signal.SIGKILL
    assert_recovers(*file)


@posix
@pytest.mark.parametrize("moment", ["of size 2", 'INSERT INTO "sqlmine_run"'])
def test_a_kill_on_postgres(postgres, moment):
    before = stock(postgres)
    assert child(postgres.url, "kill", moment).returncode == -signal.SIGKILL
    assert contents(postgres) == before
    assert postgres.mine(min_count=2).rule_count


@posix
def test_a_full_disk_on_duckdb(file):
    failed = child(file[0], "fill", "of size 2")
    assert "File too large" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert_recovers(*file)

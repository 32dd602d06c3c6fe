"""A kill, a full disk or a lack of memory in any stage loses nothing, and the next run succeeds."""

import re
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import duckdb
import pytest

import sqlmine
from tests.support import ROOT
from tests.support.engines.servers import postgres_user, start_postgres
from tests.support.engines.warehouse import Warehouse
from tests.support.faults import (
    DIED,
    assert_whole,
    contents,
    failure_of,
    fill_disk,
    in_a_child,
    interrupt,
    kill,
    linux,
    moments_in,
    posix,
    stock,
)
from tests.support.statements import listening, striking_at

SHOP = ROOT / "fixtures" / "shop.csv"
TASKS = {
    "table": lambda w: w.mine(min_count=2, by="store"),
    "recommend": lambda w: w.open().recommend("lines"),
    "file": lambda w: sqlmine.mine(SHOP, db=w.db, min_support=0.1, max_length=2),
}
STAGES = {
    "table": ["read", "encode", "search", "rules", "store"],
    "recommend": ["encode", "use"],
    "file": ["read"],
}
ON_POSTGRES = ["table", "recommend"]
LARGE = "SELECT range // 3 AS tid, md5((range % 1000)::TEXT) AS item FROM range(3000000)"


def eventually(is_so):
    """Wait for what a server does in its own time."""
    for _ in range(1200):
        if found := is_so():
            return found
        time.sleep(0.05)
    pytest.fail("waited in vain")


@contextmanager
def opened(address):
    if isinstance(address, Path):
        with duckdb.connect(address) as db:
            yield Warehouse(db, "duckdb")
        return
    import psycopg

    def connect():
        # With no room for its log, the server restarts.
        with suppress(psycopg.OperationalError):
            return psycopg.connect(address, autocommit=True)

    with closing(eventually(connect)) as db:
        yield Warehouse(db, "postgres", address)


def failures_of(task, address, strike_at):
    """What each moment's fault gave, once it is plain that it did no harm."""
    with opened(address) as warehouse:
        stock(warehouse)
        moments = moments_in(STAGES[task], TASKS[task], warehouse)
        before = stock(warehouse)
    failures = []
    for n in moments:
        failures.append(strike_at(n))
        with opened(address) as warehouse:
            assert_whole(warehouse, before)
            assert warehouse.mine(min_count=3).rule_count == 4
            before = contents(warehouse)
    return failures


def struck(task, address, fault, n):
    with opened(address) as warehouse, striking_at(n, fault):
        TASKS[task](warehouse)


def limited(task, address, limit, n):
    with opened(address) as warehouse, striking_at(n, partial(limit, warehouse.db)):
        return failure_of(TASKS[task], warehouse)


def assert_caused_by(cause, failures):
    """A late fault may find that the task needs no more memory or disk."""
    assert any(failures)
    assert [
        failure for failure in failures if failure and not re.search(cause, failure.lower())
    ] == []


@pytest.fixture(autouse=True)
def freeing_small_tables():
    """Not here: a child process would then number the statements differently."""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "shop.duckdb"


@posix
@pytest.mark.parametrize("task", TASKS)
def test_a_kill_on_duckdb(file, task):
    assert {*failures_of(task, file, partial(in_a_child, struck, task, file, kill))} == {DIED}
    assert list(file.parent.iterdir()) == [file]


def test_ctrl_c_as_a_file_is_mined(file):
    def strike_at(n):
        with pytest.raises(KeyboardInterrupt):
            struck("file", file, interrupt, n)

    assert failures_of("file", file, strike_at)


@posix
@pytest.mark.parametrize("task", ON_POSTGRES)
def test_a_kill_on_postgres(postgres, task):
    strike_at = partial(in_a_child, struck, task, postgres.url, kill)
    assert {*failures_of(task, postgres.url, strike_at)} == {DIED}


@posix
@pytest.mark.parametrize("task", TASKS)
def test_a_full_disk_on_duckdb(file, task):
    strike_at = partial(in_a_child, struck, task, file, fill_disk)
    assert_caused_by("file too large", failures_of(task, file, strike_at))


@pytest.mark.parametrize("task", TASKS)
def test_a_lack_of_memory_on_duckdb(file, task):
    def allow_no_more(db):
        with db.cursor() as other:
            [(used,)] = other.execute(
                "SELECT sum(memory_usage_bytes) FROM duckdb_memory()"
            ).fetchall()
            other.execute(f"SET temp_directory = ''; SET memory_limit = '{used}B'")

    strike_at = partial(limited, task, file, allow_no_more)
    assert_caused_by("out of memory", failures_of(task, file, strike_at))


@pytest.fixture(scope="module")
def expendable(started):
    """A server that no other test uses, as these faults may restart it."""
    started("postgres")  # Skips where there is none.
    with start_postgres(fsync="off") as server:
        yield server.url


@linux
@pytest.mark.parametrize("task", ON_POSTGRES)
@pytest.mark.parametrize(
    "limit, cause", [("--fsize=1", "file too large|disk space"), ("--data=1", "out of memory")]
)
def test_a_postgres_server_that_runs_out(postgres, expendable, task, limit, cause):
    backends = []

    def limit_backend(db):
        backends.append(pid := db.info.backend_pid)
        subprocess.run(["prlimit", f"--pid={pid}", limit], user=postgres_user(), check=True)

    def strike_at(n):
        failure = limited(task, expendable, limit_backend, n)
        # Until it has seen a backend crash, the server takes connections that it will then cut.
        eventually(lambda: not Path(f"/proc/{backends[-1]}").exists())
        return failure

    assert_caused_by(cause, failures_of(task, expendable, strike_at))


def spill(file, listener):
    with opened(file) as duck, listening(listener):
        duck.db.execute("SET memory_limit = '80MB'; SET threads = 1")
        duck.mine(LARGE, min_count=5)


def fill_at_once(sql):
    fill_disk()


@posix
def test_a_full_disk_as_duckdb_spills(file):
    with opened(file) as duck:
        before = stock(duck)
    assert "File too large" in in_a_child(spill, file, fill_at_once)
    with opened(file) as duck:
        assert contents(duck) == before
    assert list(file.parent.iterdir()) == [file]


@posix
@pytest.mark.parametrize("sent", ["SIGINT", "SIGKILL"])
def test_postgres_stops_the_running_statement(postgres, sent):
    before = stock(postgres)
    endless = "SELECT tid, item FROM lines, pg_sleep(3600)"
    flags = ["--db", postgres.url, "--transaction=tid", "--item=item", "--min-count=1"]
    sleeping = partial(postgres.sql, "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
    with subprocess.Popen(
        [sys.executable, "-m", "sqlmine", "mine", endless, *flags],
        # A suite that runs in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            eventually(sleeping)
            process.send_signal(getattr(signal, sent))
            assert process.wait(60) == {"SIGINT": 130, "SIGKILL": -9}[sent]
        finally:
            process.kill()
    eventually(lambda: not sleeping())
    assert contents(postgres) == before

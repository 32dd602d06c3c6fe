"""Runs, readers and writers that share a database."""

import itertools
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import duckdb
import pytest

import sqlmine
from tests.support import RESULTS
from tests.support.engines.warehouse import Warehouse
from tests.support.results import counts
from tests.support.statements import listening

BASKETS = ["ABC", "AB", "AB", "AC", "D"]
READS = {
    "rules": lambda result: result.rules.to_dicts(),
    "arrow": lambda result: result.rules.to_arrow().to_pylist(),
    "find": lambda result: result.find(item="A"),
    "recommend": lambda result: result.recommend(["A"]),
}


@pytest.fixture
def other(transactional):
    """A second connection to the same database."""
    transactional.load(BASKETS)
    with closing(transactional.connect()) as connection:
        yield Warehouse(connection, transactional.dialect)


def meanwhile(is_due, action):
    """Act before this thread's statements. The action's own are not heard."""
    busy = threading.Lock()

    def listener(sql):
        if busy.acquire(blocking=False):
            try:
                if is_due(sql):
                    action()
            finally:
                busy.release()

    return listening(listener)


@pytest.mark.parametrize("intos", [("sqlmine", "sqlmine"), ("sqlmine", "second")])
def test_two_runs_at_once_both_succeed(transactional, other, intos):
    def run(warehouse, into, min_count):
        # Neither publishes before both have searched.
        def meet(level):
            if level.size == 2:
                together.wait(30)

        return warehouse.mine(into=into, min_count=min_count, max_length=2, progress=meet)

    for _ in ("first", "replacing"):
        together = threading.Barrier(2)
        with ThreadPoolExecutor(2) as pool:
            results = list(pool.map(run, (transactional, other), intos, (1, 2)))
        assert [result.min_count for result in results] == [1, 2]
        for stored in map(transactional.open, intos):
            assert len(stored.rules.to_dicts()) == {1: 6, 2: 4}[stored.min_count]
    assert len(transactional.tables()) == 1 + len(RESULTS) * len({*intos})


def test_readers_see_the_old_tables_or_the_new(transactional, other):
    transactional.mine(min_count=3)
    sizes = ", ".join(f"(SELECT count(*) FROM {table})" for table in sorted(RESULTS))
    seen = []
    with meanwhile(bool, lambda: seen.append(other.db.execute(f"SELECT {sizes}").fetchall()[0])):
        transactional.mine(min_count=1)
    seen.append(other.db.execute(f"SELECT {sizes}").fetchall()[0])
    assert len(list(itertools.groupby(seen))) == 2


@pytest.mark.parametrize("read", READS)
def test_a_result_never_gives_a_later_runs_rows(transactional, other, read):
    result = transactional.mine(min_count=3)
    with (
        meanwhile(lambda sql: "sqlmine_rules" in sql, lambda: other.mine(min_count=1)),
        pytest.raises(sqlmine.Error, match="A later run has replaced"),
    ):
        READS[read](result)


@pytest.mark.parametrize(
    "options",
    [
        {"min_count": 1, "consequent": "B", "value": "tid - tid + 1"},
        {"top": 5},
        {"min_count": 1, "taxonomy": "tree"},
        {"min_count": 1, "itemsets": "closed", "max_transaction_size": 5},
    ],
    ids=lambda options: list(options)[-1],
)
def test_a_source_that_is_written_to_gives_one_consistent_answer(transactional, other, options):
    transactional.load_table("tree", {"item": "TEXT", "aisle": "TEXT"}, [("A", "x"), ("B", "y")])
    ids = itertools.count(len(BASKETS))

    def sell():
        other.db.execute("INSERT INTO lines VALUES ({0}, 'A'), ({0}, 'B')".format(next(ids)))

    with meanwhile(bool, sell):
        result = transactional.mine(**options)
    quiet = other.mine(where=f"tid < {result.transactions}", into="quiet", **options)
    assert result.transactions > len(BASKETS)
    assert result.rules.to_dicts() == quiet.rules.to_dicts() != []
    assert counts(result) == counts(quiet)


def test_a_read_only_file_answers_questions_and_refuses_runs(tmp_path):
    path = str(tmp_path / "shop.duckdb")
    with duckdb.connect(path) as db:
        Warehouse(db, "duckdb").load(BASKETS)
        Warehouse(db, "duckdb").mine(min_count=1)
    with duckdb.connect(path, read_only=True) as db:
        result = sqlmine.open(db)
        assert all(read(result) for read in READS.values())
        assert result.explain("A", "B").contradicting == [3]
        assert db.execute(result.recommend_sql("lines")).fetchall()
        result.report(tmp_path / "report.html")
        for write in (result.recommend, result.evaluate, Warehouse(db, "duckdb").mine):
            with pytest.raises(sqlmine.Error, match="read-only"):
                write("lines")


def test_a_file_that_another_process_holds_is_refused(tmp_path):
    path = str(tmp_path / "shop.duckdb")
    command = [sys.executable, "-m", "sqlmine", "mine", "lines", "--db", path, "--min-count=1"]
    with duckdb.connect(path):
        refused = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert refused.stderr.startswith("Error: Cannot open the database")
    assert "lock" in refused.stderr or os.name == "nt"


def test_a_read_only_postgres_session_answers_questions_and_refuses_runs(postgres, tmp_path):
    postgres.load(BASKETS)
    postgres.mine(min_count=1)
    with postgres.connect() as db:
        db.execute("SET default_transaction_read_only = on")
        result = sqlmine.open(db)
        assert all(read(result) for read in READS.values())
        result.report(tmp_path / "report.html")
        with pytest.raises(sqlmine.Error, match=r"^cannot execute .* read-only"):
            Warehouse(db, "postgres").mine(min_count=1)


def test_reading_neither_commits_nor_loses_the_callers_transaction(transactional, other):
    result = transactional.mine(min_count=1)
    transactional.db.execute("BEGIN")
    try:
        transactional.db.execute("INSERT INTO lines VALUES (9, 'Z')")
        assert all(read(result) for read in READS.values())
        for mistake in (
            lambda: transactional.open("absent"),
            lambda: result.find(where="absent > 0"),
            lambda: result.find(where="CAST(concat('x', support) AS INTEGER) > 0"),
            lambda: result.evaluate("absent"),
        ):
            with suppress(sqlmine.Error):
                mistake()
        assert other.sql("SELECT * FROM lines WHERE tid = 9") == []
    finally:
        transactional.db.execute("COMMIT")
    assert other.sql("SELECT item FROM lines WHERE tid = 9") == [{"item": "Z"}]


WRITES = {
    "csv": lambda result, folder: result.rules.write(folder / "earlier.csv"),
    "pmml": lambda result, folder: result.rules.write(folder / "earlier.pmml"),
    "found": lambda result, folder: result.save_found(folder / "earlier.csv"),
    "report": lambda result, folder: result.report(folder / "earlier.html"),
    "recommend": lambda result, _: result.recommend("lines"),
    "evaluate": lambda result, _: result.evaluate("lines"),
}


@pytest.mark.parametrize("write", WRITES)
def test_a_write_that_a_later_run_overtakes_changes_nothing(transactional, other, tmp_path, write):
    def everything():
        tables = [f"SELECT * FROM sqlmine_{kind}" for kind in ("recommendations", "evaluation")]
        return [*map(other.sql, tables), *(path.read_text() for path in tmp_path.iterdir())]

    result = transactional.mine(min_count=3)
    result.recommend("lines"), result.evaluate("lines")
    for ending in ("csv", "pmml", "html"):
        (tmp_path / f"earlier.{ending}").write_text("earlier")
    before = everything()
    with (
        meanwhile(lambda sql: "sqlmine_rules" in sql, lambda: other.mine(min_count=1)),
        pytest.raises(sqlmine.Error, match="A later run has replaced"),
    ):
        WRITES[write](result, tmp_path)
    assert everything() == before

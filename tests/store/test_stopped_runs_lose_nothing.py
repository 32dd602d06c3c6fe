"""A run that is stopped anywhere leaves the earlier results whole, and nothing else."""

import pytest

import sqlmine
from tests.support.engines.warehouse import Warehouse
from tests.support.faults import (
    EVERY_STATEMENT,
    MINE,
    assert_whole,
    contents,
    cutting,
    failure_of,
    interrupt,
    stock,
)
from tests.support.statements import rehearsed, striking_at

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


def moments(task, warehouse):
    """Three statements, spread out. Each task starts at another, so together they cover more."""
    stock(warehouse)
    total = len(rehearsed(lambda: TASKS[task](warehouse)))
    stride = 1 if EVERY_STATEMENT else total // 3
    return range(1 + 9 * list(TASKS).index(task) % stride, total + 1, stride)


@pytest.mark.parametrize("task", TASKS)
def test_ctrl_c(transactional, task):
    for n in moments(task, transactional):
        before = stock(transactional)
        with pytest.raises(KeyboardInterrupt), striking_at(n, interrupt):
            TASKS[task](transactional)
        assert_whole(transactional, before)


@pytest.mark.parametrize("task", TASKS)
def test_a_cut_connection(postgres, task):
    import psycopg

    for n in moments(task, postgres):
        before = stock(postgres)
        with psycopg.connect(postgres.url) as doomed, striking_at(n, cutting(postgres, doomed)):
            failure = failure_of(TASKS[task], Warehouse(doomed, "postgres"))
        assert (failure or "").startswith("terminating connection"), n
        assert_whole(postgres, before)


def test_a_connection_lost_as_the_data_is_checked_is_not_blamed_on_the_data(postgres):
    def mine_values(db):
        return sqlmine.mine("lines", db=db, value="price", **MINE)

    stock(postgres)
    checks = [
        each for each in rehearsed(lambda: mine_values(postgres.db)) if each.stage == "encode"
    ]
    assert checks
    for check in checks:
        with postgres.connect() as doomed, striking_at(check.number, cutting(postgres, doomed)):
            assert failure_of(mine_values, doomed).startswith("terminating connection"), check


@pytest.mark.parametrize("task", TASKS)
def test_duckdb_out_of_memory(duck, task):
    before = stock(duck)
    duck.sql("SET temp_directory = ''")
    failures = []
    for megabytes in range(2, 60, 1 if EVERY_STATEMENT else 6):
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

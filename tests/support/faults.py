"""Ways to make a task fail at a chosen moment, and to see what it left."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import pytest

import sqlmine
from tests.support.statements import amid, last_naming, rehearsed

# Set it to stop each task at all of its statements, which takes many minutes.
EVERY_STATEMENT = bool(os.environ.get("SQLMINE_EVERY_STATEMENT"))
MINE = {"transaction": "tid", "item": "item", "min_count": 2}
DIED = "The process died."
posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")
linux = pytest.mark.skipif(sys.platform != "linux", reason="limits another process")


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
        run_id = warehouse.open().run_id
        for table in before:
            is_renewed = table.endswith(("_recommendations", "_evaluation"))
            is_renewed = is_renewed and all(run_id in row for row in after[table])
            assert after[table] == before[table] or is_renewed
    stored = warehouse.open()
    for kind in stored.tables.keys() - {"run"}:
        assert len(after[stored.tables[kind]]) == len(getattr(stored, kind))
    return after


def moments_in(stages, task, warehouse):
    """The numbers of a statement amid each stage, and of one between writing and committing."""
    sent = rehearsed(lambda: task(warehouse))
    if EVERY_STATEMENT:
        return range(1, len(sent) + 1)
    written = last_naming(["sqlmine_run", "sqlmine_recommendations"], sent)
    return [*(amid(stage, sent) for stage in stages), written + 1]


def failure_of(task, *arguments):
    try:
        task(*arguments)
    except sqlmine.Error as error:
        return str(error)
    return None


def in_a_child(task, *arguments):
    """The failure of a task that may kill or limit its process."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "tests.support.engines"])
    with ProcessPoolExecutor(1, context) as child:
        try:
            return child.submit(failure_of, task, *arguments).result()
        except BrokenProcessPool:
            return DIED


def interrupt():
    raise KeyboardInterrupt


def cutting(postgres, doomed):
    """A fault in which the server ends the doomed connection."""
    statement = f"SELECT pg_terminate_backend({doomed.info.backend_pid}, 5000)"
    return lambda: postgres.db.execute(statement)


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_disk():
    import resource

    sys.dont_write_bytecode = True  # A late import would cache half a module.
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


def kill_while_writing():
    """The kernel ends the process in the middle of a write, with no more notice than SIGKILL."""
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    fill_disk()

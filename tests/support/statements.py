"""Hears the statements that a task sends, and acts before a chosen one."""

import itertools
import logging
import traceback
from collections import namedtuple
from contextlib import contextmanager
from pathlib import Path

import sqlmine

PACKAGE = Path(sqlmine.__file__).parent
STAGES = ("read", "encode", "search", "rules", "store", "use")

Statement = namedtuple("Statement", "number stage sql")


@contextmanager
def listening(listener):
    """Call the listener with each statement, just before it is sent."""
    log, handler = logging.getLogger("sqlmine.sql"), logging.Handler()
    handler.emit = lambda record: listener(record.getMessage())
    log.addHandler(handler)
    log.setLevel(logging.DEBUG)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)


def striking_at(n, strike):
    sent = itertools.count(1)
    return listening(lambda _: next(sent) == n and strike())


def rehearsed(task):
    """Run the task, and give the statements that it sent."""
    sent = []
    with listening(lambda sql: sent.append(Statement(len(sent) + 1, running_stage(), sql))):
        task()
    return sent


def amid(stage, sent):
    """The number of the stage's middle statement."""
    numbers = [each.number for each in sent if each.stage == stage]
    return numbers[len(numbers) // 2]


def last_naming(tables, sent):
    """The number of the last statement that names one of the tables."""
    return max(each.number for each in sent if any(table in each.sql for table in tables))


def running_stage():
    files = (Path(frame.f_code.co_filename) for frame, _ in traceback.walk_stack(None))
    modules = (file.relative_to(PACKAGE).parts[0] for file in files if PACKAGE in file.parents)
    return next((name for module in modules if (name := Path(module).stem) in STAGES), None)


def settings(db):
    return db.execute("SELECT name, value FROM duckdb_settings() ORDER BY name").fetchall()

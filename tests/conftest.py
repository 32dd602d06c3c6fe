import os
import shutil
from contextlib import ExitStack

import duckdb
import pytest

import sqlmine
from benchmarks.workloads import DATA_FOLDER
from sqlmine.db import workspace
from sqlmine.db.quoting import quote
from tests.support import ROOT, tiers
from tests.support.dbt import Project
from tests.support.engines import STARTERS
from tests.support.engines.warehouse import AbsentError, Warehouse
from tests.support.tiers import missing


def pytest_configure():
    tiers.check_engines()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not tiers.is_wanted(item)])
    items[:] = filter(tiers.is_wanted, items)
    tiers.add_marks(items)


@pytest.fixture(autouse=True)
def freeing_small_tables(monkeypatch, request):
    """Only large scratch tables are freed early. Freeing all shows any that is still needed."""
    if "started" not in request.fixturenames:
        monkeypatch.setattr(workspace, "ROWS_WORTH_A_STATEMENT", 0)


@pytest.fixture
def db():
    with duckdb.connect() as connection:
        yield connection


@pytest.fixture
def duck(db):
    return Warehouse(db, "duckdb")


@pytest.fixture
def load(db):
    """Store baskets, such as ["AB", "AC"], as the table `lines(tid, item)`."""

    def load(baskets):
        rows = [
            f"({tid}, {quote(item, 'duckdb')})"
            for tid, basket in enumerate(baskets)
            for item in basket
        ]
        db.execute("CREATE OR REPLACE TABLE lines (tid INTEGER, item TEXT)")
        if rows:
            db.execute(f"INSERT INTO lines VALUES {', '.join(rows)}")

    return load


@pytest.fixture
def mine(db, load):
    """Mine the given baskets or, without any, the table `lines` as it stands."""

    def mine(baskets=None, **options):
        if baskets is not None:
            load(baskets.split() if isinstance(baskets, str) else baskets)
        return sqlmine.mine("lines", db=db, transaction="tid", item="item", **options)

    return mine


@pytest.fixture(scope="session")
def data():
    """The folder of public data sets. docs/benchmarks.md says where each is published."""
    if not DATA_FOLDER.is_dir():
        missing("the public data sets are absent: set SQLMINE_DATA to their folder")
    return DATA_FOLDER


@pytest.fixture(scope="session")
def shop():
    return ROOT / "fixtures" / "shop.csv"


@pytest.fixture
def dbt(tmp_path):
    program = os.environ.get("SQLMINE_DBT") or shutil.which("dbt")
    if not program:
        missing("dbt is not installed: put dbt-duckdb's dbt on PATH, or name it in SQLMINE_DBT")
    return Project(program, tmp_path)


@pytest.fixture(scope="session")
def started():
    """Gives the named engine, emptied. Each is started at its first use."""
    running = {}
    with ExitStack() as stack:

        def started(name):
            try:
                if name not in running:
                    running[name] = stack.enter_context(STARTERS[name]())
            except AbsentError as absence:
                missing(str(absence))
            running[name].empty()
            return running[name]

        yield started


@pytest.fixture(params=STARTERS)
def warehouse(request, started):
    """Each engine in turn."""
    yield (engine := started(request.param))
    engine.after_a_test()


@pytest.fixture(params=["duckdb", "postgres", "clickhouse"])
def not_spark(request, started):
    """Spark's catalog takes only plain names for tables."""
    return started(request.param)


@pytest.fixture(params=["duckdb", "postgres"])
def transactional(request, started):
    return started(request.param)


@pytest.fixture
def postgres(started):
    return started("postgres")


@pytest.fixture
def spark(started):
    return started("spark")


@pytest.fixture
def clickhouse(started):
    return started("clickhouse")


@pytest.fixture
def trino(started):
    return started("trino")


@pytest.fixture
def zetasql(started):
    return started("zetasql")

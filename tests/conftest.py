import os
from pathlib import Path

import duckdb
import pytest

import sqlmine
from benchmarks.workloads import DATA_FOLDER
from sqlmine.db import workspace
from sqlmine.db.quoting import quote
from tests.engines.servers import Warehouse

ROOT = Path(__file__).parent.parent


def missing(reason):
    """Skip for want of something optional. CI must have everything."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(autouse=True)
def freeing_small_tables(monkeypatch, request):
    """Only large scratch tables are freed early. Freeing all shows any that is still needed."""
    if "engines" not in request.path.parts:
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

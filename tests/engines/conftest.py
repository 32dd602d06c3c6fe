import os
from contextlib import ExitStack

import pytest

from tests.conftest import missing
from tests.engines.servers import STARTERS, AbsentError

# Spark takes several seconds a run, so it runs these only on request.
LONG_ON_SPARK = (
    *("test_encoding", "test_selection", "test_methods", "test_use", "test_report", "test_names"),
    *("test_equal_values", "test_reruns"),
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        # One worker starts Spark, and takes all of its tests.
        if "spark" in item.name or "spark" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("spark"))

    def is_long(item):
        return "[spark" in item.name and item.path.stem in LONG_ON_SPARK

    if not os.environ.get("SQLMINE_ALL_SPARK"):
        config.hook.pytest_deselected(items=[item for item in items if is_long(item)])
        items[:] = [item for item in items if not is_long(item)]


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

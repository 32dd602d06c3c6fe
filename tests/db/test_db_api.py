"""Any DB-API connection will do, given its dialect."""

from unittest.mock import Mock

import pytest

import sqlmine
from sqlmine.db import warehouse
from tests.support.engines.db_api import Cursor
from tests.support.engines.warehouse import Warehouse
from tests.support.results import assert_equals_oracle

MINE = {"transaction": "tid", "item": "item", "min_count": 1}
numpy = pytest.importorskip("numpy")


def test_a_db_api_connection_needs_only_its_dialect(clickhouse):
    baskets = ["ABC", "AB", "BC"]
    clickhouse.load(baskets)
    generic = Warehouse(Cursor(clickhouse.db), "clickhouse")
    assert_equals_oracle(generic.mine(min_count=1), baskets, min_count=1)
    assert generic.open().items.to_polars()["item"].to_list() == ["B", "A", "C"]


@pytest.mark.parametrize(
    "db, dialect, message",
    [
        (Cursor(None), None, "Say with dialect"),
        (Cursor(None), "oracle", "dialect must be one of"),
        (Cursor(None), "postgres", "psycopg 3"),
        (42, None, "db must be a connection"),
        (":memory:", "trino", "but db is duckdb"),
    ],
)
def test_an_unusable_db_is_explained(db, dialect, message):
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.mine("lines", db=db, dialect=dialect, **MINE)


@pytest.mark.parametrize(
    "dialect, text_code, array_code, array",
    [
        ("snowflake", 2, 10, '[\n  "A",\n  "B"\n]'),
        ("databricks", "string", "array", numpy.array(["A", "B"])),
        ("databricks", "string", "array", ["A", "B"]),
    ],
)
def test_arrays_come_back_as_lists(dialect, text_code, array_code, array):
    cursor = Mock(description=[("LEVELS", text_code), ("ITEMS", array_code)])
    cursor.fetchall.return_value = [("[]", array)]
    engine = warehouse.Warehouse(Mock(cursor=lambda: cursor), dialect)
    assert engine.fetch("SELECT 1") == [{"levels": "[]", "items": ["A", "B"]}]

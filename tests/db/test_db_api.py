"""Any DB-API connection will do, given its dialect."""

from importlib.util import find_spec
from unittest.mock import Mock

import pyarrow
import pytest

import sqlmine
from sqlmine.db import Database
from tests.support.engines.db_api import Cursor
from tests.support.engines.warehouse import Warehouse
from tests.support.results import assert_equals_oracle
from tests.support.tiers import missing

MINE = {"transaction": "tid", "item": "item", "min_count": 1}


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


@pytest.mark.long
@pytest.mark.parametrize("disable_pandas", [False, True])
def test_arrays_from_the_databricks_driver_come_back_as_lists(disable_pandas):
    """Only the server is missing: the driver's own code describes and converts its answer."""
    if not find_spec("databricks"):
        missing("Databricks' driver is not installed: pip install databricks-sql-connector")
    from databricks.sql.backend.thrift_backend import ThriftDatabricksClient
    from databricks.sql.result_set import ResultSet
    from databricks.sql.thrift_api.TCLIService import ttypes

    def described(name, type_id):
        entry = ttypes.TTypeEntry(primitiveEntry=ttypes.TPrimitiveTypeEntry(type_id))
        column = ttypes.TColumnDesc(name, ttypes.TTypeDesc([entry]))
        return ThriftDatabricksClient._col_to_description(column)

    rows = [{"levels": "[]", "items": ["A", "B"]}, {"levels": "[1]", "items": None}]
    types = {"levels": ttypes.TTypeId.STRING_TYPE, "items": ttypes.TTypeId.ARRAY_TYPE}
    cursor = Mock(description=[described(*column) for column in types.items()])
    cursor.connection.disable_pandas = disable_pandas
    cursor.fetchall = lambda: ResultSet._convert_arrow_table(
        cursor, pyarrow.Table.from_pylist(rows)
    )
    with Database(Mock(cursor=lambda: cursor), "databricks").engine() as engine:
        assert engine.fetch("SELECT 1") == rows

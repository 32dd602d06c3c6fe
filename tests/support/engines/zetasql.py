"""ZetaSQL, BigQuery's front end, as an engine."""

from contextlib import contextmanager
from importlib.util import find_spec

from sqlmine.db.quoting import quote
from tests.support.engines.warehouse import AbsentError, Warehouse


class ZetaSQL(Warehouse):
    def empty(self):
        self.db.tables.clear()

    def load_rows(self, rows, table="lines"):
        values = ", ".join(f"({', '.join(quote(v, self.dialect) for v in row)})" for row in rows)
        kind = "INT64" if isinstance(rows[0][1], int) else "STRING"
        self.create(table, f"SELECT * FROM UNNEST(ARRAY<STRUCT<tid INT64, item {kind}>>[{values}])")


@contextmanager
def start_zetasql():
    if not find_spec("zetasql"):
        raise AbsentError("ZetaSQL is not installed: pip install zetasql")
    from tests.support.engines.zetasql_connection import Connection

    yield ZetaSQL(Connection(), "bigquery")

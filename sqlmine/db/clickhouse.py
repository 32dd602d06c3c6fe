"""ClickHouse, embedded by chdb."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chdb.session import Session

from sqlmine.db.engine import Answer
from sqlmine.db.quoting import Name
from sqlmine.db.warehouse import Warehouse
from sqlmine.errors import DatabaseError, Error

if TYPE_CHECKING:
    import pyarrow

# In Arrow an Enum or a DateTime is a bare number, and a String may be invalid UTF-8.
ARRIVES_INTACT = re.compile(
    r"\b(U?Int(8|16|32|64)|Float\d+|Decimal|Bool|Date|Date32|DateTime64)\b[^']*$"
)


class ClickHouse(Warehouse):
    driver_errors = (RuntimeError,)

    def __init__(self, connection: Any) -> None:
        super().__init__(connection, "clickhouse")

    @staticmethod
    def absolute(address: str) -> str:
        folder = _folder(address)
        return f"chdb:{Path(folder).absolute()}" if folder and ":" not in folder else address

    @staticmethod
    def require_existing(address: str) -> None:
        if not os.path.isdir(_folder(address)):  # noqa: PTH112 (Path may raise)
            raise Error(f"There is no chdb folder {_folder(address)!r}.")

    @staticmethod
    def connect(url: str) -> Any:
        try:
            return Session(_folder(url))
        except RuntimeError as error:
            raise DatabaseError.from_driver(error) from error

    def may_be_running(self, run_id: str, longest_run: float) -> bool:
        # Only one process at a time can open a chdb folder.
        return run_id in self.runs_in_this_process

    def readable(self, select: str) -> str:
        columns = {
            self.quoted(Name(column["name"])): column["type"].startswith("Array")
            for column in self.run("column_types", select)
            if not ARRIVES_INTACT.search(column["type"])
        }
        return self.statements("as_text", select, columns)[0] if columns else select

    def arrow(self, select: str) -> "pyarrow.Table":
        with self.sending(select) as sql:
            return self.connection.query(sql, "ArrowTable")

    def _execute(self, sql: str) -> Answer:
        table = self.connection.query(sql, "ArrowTable")
        return table.column_names, list(zip(*table.to_pydict().values(), strict=True))


def _folder(url: str) -> str:
    return url.removeprefix("chdb:").removeprefix("//")

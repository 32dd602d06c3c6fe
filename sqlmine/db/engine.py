"""What sqlmine needs from a database."""

import json
import logging
import re
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from numbers import Number
from typing import TYPE_CHECKING, Any, ClassVar

from sqlmine.db.dialect import Dialect
from sqlmine.db.quoting import Name, expand
from sqlmine.errors import DatabaseError, Error, without_passwords

if TYPE_CHECKING:
    import pyarrow

statement_log = logging.getLogger("sqlmine.sql")

Row = dict[str, Any]
Answer = tuple[list[str], Sequence[Sequence[Any]]]
"""Column names, and rows."""
Publish = Callable[[Name, str], tuple[Name, int | str]]
"""Stores a SELECT as a result table. Gives the name that it has until the commit, and its number
of rows or SQL for that."""
VIEW_MARK = "Created by sqlmine recommend"

SCRATCH_NAME = re.compile(
    r"sqlmine_tmp_(?P<run>[0-9a-f]{16})_(?P<number>\d+)_(?P<label>.+)", re.IGNORECASE | re.DOTALL
)


@dataclass(frozen=True)
class Relation:
    """A table or view, as the catalog lists it."""

    name: str
    is_table: bool
    comment: str | None


def ownership_mark(name: Name) -> str:
    """The comment on a result table. It holds the name, so a renamed table becomes the user's."""
    return f"Created by sqlmine as {name.table.lower()}"


def start_of(run_id: str) -> int:
    """When the run began, in seconds since 1970."""
    return int(run_id[:8], 16)


class Engine(Dialect, ABC):
    """One connection, which by default is driven through DB-API."""

    driver_errors: ClassVar[tuple[type[Exception], ...]] = (Exception,)
    reads_files: ClassVar[bool] = False
    has_snapshots: ClassVar[bool] = False

    def __init__(self, connection: Any, dialect: str) -> None:
        super().__init__(dialect)
        self.connection = connection
        self.run_id = f"{int(time.time()):08x}{secrets.token_hex(4)}"
        self.scratch_prefix = f"sqlmine_tmp_{self.run_id}"
        self._scratch_tables = 0

    @staticmethod
    def absolute(address: str) -> str:
        return address

    @staticmethod
    def require_existing(address: str) -> None:
        """Fail where connecting would create an empty database."""

    @cached_property
    def query_hints(self) -> dict[str, object]:
        """Those that this server knows, and lets this user change."""
        hints = self.macros.query_hints
        return hints and {row["name"]: hints[row["name"]] for row in self.run("allowed_hints")}

    def close(self) -> None:
        self.connection.close()

    def run(self, macro: str, *arguments: Any) -> list[Row]:
        """Run one of the engine's macros, and give the rows of its last statement."""
        return self.run_all(self.statements(macro, *arguments))

    def run_all(self, statements: list[str]) -> list[Row]:
        return [[], *map(self.fetch, statements)][-1]

    def fetch(self, statement: str) -> list[Row]:
        columns, rows = self.answer(statement)
        names = [column.lower() for column in columns]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def answer(self, statement: str) -> Answer:
        with self.sending(statement) as sql:
            return self._execute(sql)

    def readable(self, select: str) -> str:
        """The SELECT, with any column that the driver would garble turned into text."""
        return select

    def arrow(self, select: str) -> "pyarrow.Table":
        import pyarrow

        columns, rows = self.answer(select)
        return pyarrow.table({c: [_plain(row[i]) for row in rows] for i, c in enumerate(columns)})

    @contextmanager
    def sending(self, statement: str) -> Iterator[str]:
        """Every statement passes here, to be tagged and logged, and to fail as our Error."""
        sql = f"/* sqlmine run {self.run_id} */\n{expand(statement)}"
        if statement_log.isEnabledFor(logging.DEBUG):
            statement_log.debug("%s;", without_passwords(sql))
        try:
            yield sql
        except self.driver_errors as error:
            raise DatabaseError.from_driver(error) from error

    def _execute(self, sql: str) -> Answer:
        with closing(self.connection.cursor()) as cursor:
            cursor.execute(sql)
            columns, rows = answer_of(cursor)
            if rows and (code := self.macros.array_type_code):
                arrays = {i for i, column in enumerate(cursor.description) if column[1] == code}
                rows = [[_list(v) if i in arrays else v for i, v in enumerate(row)] for row in rows]
            return columns, rows

    def count_rows(self, name: Name) -> int:
        return int(self.run("count_rows", name)[0]["row_count"])

    def relations(self, beside: Name) -> list[Relation]:
        """Everything in the schema of that name."""
        return [
            Relation(row["tablename"], bool(row.get("is_table")), row.get("table_comment"))
            for row in self.run("relations", self.place(beside))
        ]

    def check_results(self, written: list[Name], unwritten: list[Name]) -> list[Name]:
        """Fail if a name to be written is the user's. Give the unwritten ones that are ours."""
        self.require_fit(*written)
        existing = self.existing([*written, *unwritten])
        for name, is_ours in existing:
            if name in written and not is_ours:
                raise Error(
                    f"{str(name)!r} exists, and sqlmine did not create it. "
                    "Choose another prefix with into, or drop it yourself."
                )
        return [name for name, is_ours in existing if is_ours and name in unwritten]

    def existing(self, names: list[Name], mark: str | None = None) -> list[tuple[Name, bool]]:
        """Those of these names, all in one schema, that exist, and whether each has our mark."""
        wanted = {name.table.lower(): name for name in names}
        return [
            (name, (mark or ownership_mark(name)) in self._comments(name, relation))
            for relation in self.relations(beside=names[0])
            if (name := wanted.get(relation.name.lower()))
        ]

    def create_view(self, name: Name, select: str) -> None:
        """For the user to keep. It replaces only a view that was made in the same way."""
        existing = self.existing([name], VIEW_MARK)
        if not all(is_ours for _, is_ours in existing):
            raise Error(
                f"{str(name)!r} already exists, and is no view that recommend created. "
                "Choose another name, or drop it yourself."
            )
        self._store_view(name, select, replaces=bool(existing))

    def _store_view(self, name: Name, select: str, *, replaces: bool) -> None:
        create = "CREATE OR REPLACE" if replaces else "CREATE"
        self.run("create_marked", create, "VIEW", name, select, self.quoted(VIEW_MARK), self.macros)

    def _comments(self, name: Name, relation: Relation) -> list[object]:
        if hasattr(self.macros, "describe"):
            return [value for row in self.run("describe", name) for value in row.values()]
        return [relation.comment]

    def scratch_name(self, into: Name, label: str) -> Name:
        self._scratch_tables += 1
        table = f"{self.scratch_prefix}_{self._scratch_tables}_{label}"
        return Name(table) if self.macros.has_temporary_scratch else into.beside(table)

    def frame_view(self, frame: object) -> str:
        """Make a frame a view for this run, and say what follows FROM."""
        raise Error(
            "A source must be a table's name, a SELECT, a file's path or a frame, and "
            f"{self.dialect} cannot read the type {type(frame).__name__}. DuckDB reads pandas, "
            "Polars and Arrow frames, and Spark its own."
        )

    def may_be_running(self, run_id: str, longest_run: float) -> bool:
        return time.time() - start_of(run_id) < longest_run

    def snapshot(self) -> AbstractContextManager[None]:
        """Inside, if the engine `has_snapshots`, a table gives the same rows at each reading."""
        return nullcontext()

    def reading(self) -> AbstractContextManager[None]:
        """Inside, a statement that fails does no harm to the caller's open transaction."""
        return nullcontext()

    def counting_in_arrays(self) -> AbstractContextManager[None]:
        """A hint: inside, statements group by integers that fill a known range."""
        return nullcontext()

    def joining_as_written(self, is_on: bool = True) -> AbstractContextManager[None]:
        """A hint: inside, statements need no planning.

        Each JOIN must name its smaller side last, and no CTE may be large, as it may be stored.
        """
        return nullcontext()

    @abstractmethod
    def session(self, into: Name) -> AbstractContextManager[None]:
        """Prepare the connection for a run, and leave it as it was."""

    @abstractmethod
    def create_scratch(self, name: Name, select: str) -> int:
        """Store the SELECT's rows, and say how many there are."""

    @abstractmethod
    def publishing(
        self, written: list[Name], unwritten: list[Name]
    ) -> AbstractContextManager[Publish]:
        """The tables published inside replace all of the earlier run's. The last marks the run."""


def answer_of(cursor: Any) -> Answer:
    if not cursor.description:
        return [], []
    return [column[0] for column in cursor.description], cursor.fetchall()


def _list(array: Any) -> Any:
    """Snowflake's driver gives an array as JSON, and Databricks' gives a NumPy array."""
    if isinstance(array, str):
        return json.loads(array)
    return array.tolist() if hasattr(array, "tolist") else array


def _plain(value: object) -> object:
    """Arrow knows few of a driver's own types, such as UUIDs and addresses. Those become text."""
    if isinstance(value, list):
        return list(map(_plain, value))
    is_known = isinstance(value, Number | str | bytes | date | timedelta | None)
    return value if is_known else str(value)

"""PostgreSQL, through psycopg. A run is one transaction, so a dead one leaves nothing."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import takewhile
from typing import Any

import psycopg
from psycopg.pq import Format, TransactionStatus
from psycopg.rows import tuple_row

from sqlmine.db.engine import Answer, Row, answer_of
from sqlmine.db.quoting import Name, verbatim
from sqlmine.db.warehouse import Warehouse
from sqlmine.errors import DatabaseError, Error

# No privilege, no such setting, or a value that this server does not take.
REFUSALS = (psycopg.ProgrammingError, psycopg.DataError, psycopg.NotSupportedError)


class Postgres(Warehouse):
    driver_errors = (psycopg.Error,)

    def __init__(self, connection: Any) -> None:
        super().__init__(connection, "postgres")
        self._in_session = False
        self._fatal: psycopg.Error | None = None

    @staticmethod
    def connect(url: str) -> Any:
        if not _is_well_formed(url):
            raise Error("db is no valid PostgreSQL URL. In a password, write @ / % as %40 %2F %25.")
        try:
            return psycopg.connect(url, autocommit=True, fallback_application_name="sqlmine")
        except psycopg.Error as error:
            raise DatabaseError.from_driver(error) from None

    @contextmanager
    def session(self, into: Name) -> Iterator[None]:
        is_ours = self.connection.info.transaction_status == TransactionStatus.IDLE
        try:
            # Inside the caller's transaction this is a savepoint, and commits nothing.
            with self.connection.transaction():
                self._in_session = True
                if is_ours:
                    self.run("see_other_runs")
                    self._hint("stop_with_client")
                before = self._hint("get_settings")
                for _ in before:
                    self._hint("set_settings", self._as_values(self.macros.settings))
                yield
                # SET LOCAL would last until the end of the caller's transaction.
                for settings in before:
                    self._hint("set_settings", self._as_values(settings))
        except psycopg.Error as error:
            raise DatabaseError.from_driver(error) from error
        finally:
            self._in_session, self._fatal = False, None

    def _hint(self, macro: str, *arguments: Any) -> list[Row]:
        with self._unless_refused():
            return self.run(macro, *arguments)
        return []

    @contextmanager
    def _unless_refused(self, refusals: Any = REFUSALS) -> Iterator[None]:
        """A savepoint, so that the run goes on if the server refuses what is inside."""
        if self._fatal:
            raise DatabaseError.from_driver(self._fatal) from self._fatal
        try:
            with self.connection.transaction():
                yield
        except DatabaseError as error:
            if not isinstance(error.__cause__, refusals):
                raise
            self._fatal = None

    def _store_view(self, name: Name, select: str, *, replaces: bool) -> None:
        # Replacing keeps the view's grants, but cannot change its columns.
        with self._unless_refused(psycopg.errors.InvalidTableDefinition):
            return super()._store_view(name, select, replaces=replaces)
        self.run("drop", name, "VIEW")
        return super()._store_view(name, select, replaces=False)

    def _as_values(self, settings: dict[str, str]) -> dict[str, str]:
        return {name: self.quoted(value) for name, value in settings.items()}

    def swap_in(self, staged: dict[Name, Name], marker: Name, unwritten: list[Name]) -> None:
        self.run("wait_for_other_runs", self.place(marker))
        outdated = self.check_results(list(staged), unwritten)
        for name, table in staged.items():
            for child in self.run("cascades", self.place(name)):
                raise Error(
                    f"Replacing the rows of {str(name)!r} would change {child['name']}, through "
                    "its foreign key. Drop that key, or choose another into."
                )
            self._match_columns(name, table)
        self.run_all(self.swap_statements(staged, marker, outdated))

    def _match_columns(self, name: Name, staged: Name) -> None:
        """The item type and the options decide the columns. Altering keeps grants and views."""
        old, new = (
            [
                (self.quoted(Name(row["name"])), verbatim(row["type"]))
                for row in self.run("columns_of", self.place(table))
            ]
            for table in (name, staged)
        )
        if old and old != new:
            shared = list(
                takewhile(lambda both: both[0][0] == both[1][0], zip(old, new, strict=False))
            )
            retyped = [now for before, now in shared if before != now]
            self.run("alter_columns", name, retyped, old[len(shared) :], new[len(shared) :])

    def _execute(self, sql: str) -> Answer:
        # After a run's first error the server says only "aborted" or "closed", which is no cause.
        if self._fatal:
            raise self._fatal
        try:
            return self._send(sql)
        except psycopg.Error as error:
            if self._in_session or self.connection.broken:
                self._fatal = error
            raise

    def _send(self, sql: str) -> Answer:
        # Outside a run, a read must neither leave a transaction open nor abort the caller's.
        scope = nullcontext() if self._in_session else self.connection.transaction()
        with scope, self.connection.cursor(row_factory=tuple_row) as cursor:
            cursor.execute(sql, prepare=False)
            self._read_unknown_arrays_as_text(cursor)
            return answer_of(cursor)

    def _read_unknown_arrays_as_text(self, cursor: Any) -> None:
        """psycopg would give an array of enums, say, as one string."""
        adapters = cursor.adapters
        types = {column.type_code for column in cursor.description or ()}
        if unknown := [oid for oid in types if not adapters.get_loader(oid, Format.TEXT)]:
            text_array = adapters.get_loader(adapters.types["text"].array_oid, Format.TEXT)
            for row in self.run("array_types", unknown):
                adapters.register_loader(row["id"], text_array)


def _is_well_formed(url: str) -> bool:
    """libpq would quote a malformed URL, or take part of its password for a host and quote that."""
    credentials = url.partition("://")[2].partition("?")[0].rpartition("@")[0]
    try:
        psycopg.conninfo.conninfo_to_dict(url)
    except psycopg.Error:
        return False
    return not {"@", "/"} & set(credentials)

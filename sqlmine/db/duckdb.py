"""DuckDB: scratch tables are temporary, and results are replaced in one transaction."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import duckdb

from sqlmine.db.engine import Answer, Engine, Publish, Row, answer_of, ownership_mark
from sqlmine.db.quoting import Name
from sqlmine.errors import DatabaseError, Error, finishing_with

if TYPE_CHECKING:
    import pyarrow

SESSION_SETTINGS = {
    # Lets INSERT, UNION ALL and LIMIT use every thread.
    "preserve_insertion_order": False,
    # It would draw over our own progress, on stdout.
    "enable_progress_bar": False,
    # DuckDB's default. `counting_in_arrays` raises it.
    "perfect_ht_threshold": 12,
}
# Before DuckDB 2, whether the optimizer is on cannot be read.
READABLE_SETTINGS = (*SESSION_SETTINGS, *["enable_optimizer"] * (duckdb.__version__ >= "2"))
# pandas, Polars and Arrow each have one of these.
FRAME_PROTOCOLS = ("__arrow_c_stream__", "__dataframe__", "collect_schema", "scanner")

T = TypeVar("T")


class DuckDB(Engine):
    driver_errors = (duckdb.Error,)
    reads_files = True
    has_snapshots = True
    _turns: ClassVar[dict[str, threading.RLock]] = {}
    """By `into`. Only one process can write to a database, so its runs take turns here."""

    def __init__(self, connection: Any) -> None:
        super().__init__(connection, "duckdb")
        self._worker = ThreadPoolExecutor(1, "sqlmine")
        self._callers_connection = connection
        self._into = self._home = Name("")
        self._takes_hints = self._joins_as_written = self._is_in_transaction = False
        self._frames: list[str] = []

    @staticmethod
    def absolute(address: str) -> str:
        is_relative = address and not re.match(r"~|\w{2,}:", address)
        return str(Path(address).absolute()) if is_relative else address

    @staticmethod
    def require_existing(address: str) -> None:
        if not os.path.isfile(os.path.expanduser(address)):  # noqa: PTH111, PTH113 (Path may raise)
            raise Error(f"There is no database file {address!r}.")

    @classmethod
    def connect(cls, path: str) -> Any:
        if "\\" in path and os.sep == "/":
            raise Error(f"DuckDB would read the backslash in {path!r} as a slash. Rename the file.")
        try:
            try:
                connection = duckdb.connect(path)
            except duckdb.IOException:
                if not os.path.exists(path):  # noqa: PTH110 (Path may raise)
                    raise
                # Others may be reading it, or it may be write-protected. Results still open.
                connection = duckdb.connect(path, read_only=True)
        except duckdb.Error as error:
            raise DatabaseError(f"Cannot open the database {path!r}: {error}") from error
        # Given a CSV or Parquet file, DuckDB opens a view of it in memory.
        if not path.startswith(":memory:") and not cls(connection).run("database_file")[0]["path"]:
            raise Error(f"db must be a DuckDB database, and {path!r} is not one.")
        return connection

    @contextmanager
    def session(self, into: Name) -> Iterator[None]:
        if self._caller_has_a_transaction():
            raise Error(
                "The connection is in an open transaction, and DuckDB has no savepoints to "
                "protect it. Commit or roll back first."
            )
        self._into = into

        [before] = self.run("get_settings", *READABLE_SETTINGS)

        def restore() -> None:
            for frame in self._frames:
                self.connection.unregister(frame)
            self._restore(before)

        with finishing_with(restore):
            # A refusal would abort a transaction, so each kind of hint is first tried here.
            self._takes_hints = False
            with suppress(DatabaseError):
                self.run_all([*self._changes(SESSION_SETTINGS), *self.statements("start_hints")])
                self._takes_hints = True
            yield

    @property
    def _is_reading(self) -> bool:
        """Whether statements already go to a connection, or a transaction, of our own."""
        return self.connection is not self._callers_connection or self._is_in_transaction

    @contextmanager
    def reading(self) -> Iterator[None]:
        if self._is_reading or not self._caller_has_a_transaction():
            yield
            return
        # An error would abort that transaction, and its COMMIT would then lose it without a word.
        [path] = self.run("get_settings", "search_path")
        with closing(self._callers_connection.cursor()) as own:
            try:
                self.connection = own
                self.run_all(self._changes(path))
                yield
            finally:
                self.connection = self._callers_connection

    def _caller_has_a_transaction(self) -> bool:
        if self.connection is not self._callers_connection:
            return True
        # A probing BEGIN would abort it; comparing ids harms nothing.
        return self.run("transaction_id") == self.run("transaction_id")

    def _find_home(self) -> None:
        """A trial shows whether results can be written, and where the search path puts them."""
        if not self._home.table:
            with self._transaction("ROLLBACK"):
                self.run("replace_table", self._into.beside(self.scratch_prefix), "SELECT 1")
                [home] = self.run("home", self.quoted(self.scratch_prefix))
            self._home = Name(self._into.table, home["schema_name"], home["database_name"])

    def check_results(self, written: list[Name], unwritten: list[Name]) -> list[Name]:
        self._find_home()
        at_home = (
            [self._home.beside(name.table) for name in names] for names in (written, unwritten)
        )
        return super().check_results(*at_home)

    def frame_view(self, frame: object) -> str:
        """DuckDB scans the frame's own memory."""
        name = self.scratch_name(self._home, "frame")
        if not any(hasattr(frame, protocol) for protocol in FRAME_PROTOCOLS):
            return super().frame_view(frame)
        try:
            self.connection.register(name.table, _scannable(frame))
        except duckdb.Error as error:
            raise DatabaseError.from_driver(error) from error
        self._frames.append(name.table)
        return self.quoted(name)

    @contextmanager
    def counting_in_arrays(self) -> Iterator[None]:
        # Up to 2^23 groups. Left on, it would slow every other GROUP BY of an integer.
        setting = "perfect_ht_threshold"
        with self._undoing(lambda: self._hint("set_setting", setting, SESSION_SETTINGS[setting])):
            self._hint("set_setting", setting, 23)
            yield

    @contextmanager
    def joining_as_written(self, is_on: bool = True) -> Iterator[None]:
        def switch(state: bool) -> None:
            self._joins_as_written = state
            self._hint("optimizer", "disable" if state else "enable")

        with self._undoing(partial(switch, self._joins_as_written)):
            switch(is_on)
            yield

    def _hint(self, macro: str, *arguments: object) -> None:
        if self._takes_hints:
            self.run(macro, *arguments)

    def _undoing(self, undo: Callable[[], None]) -> AbstractContextManager[None]:
        def even_after_a_failure() -> None:
            try:
                undo()
            except DatabaseError as error:
                if not isinstance(error.__cause__, duckdb.TransactionException):
                    raise
                # The failure aborted our transaction, which then takes no other statement.
                self.fetch("ROLLBACK")
                undo()

        return finishing_with(even_after_a_failure)

    def _changes(self, settings: Row) -> list[str]:
        values = ((name, self.quoted(value)) for name, value in settings.items())
        return [sql for change in values for sql in self.statements("set_setting", *change)]

    def _restore(self, before: Row) -> None:
        # Resetting lets a setting that followed the database's go on following it.
        resets = [sql for name in before for sql in self.statements("reset_setting", name)]
        self._run_what_is_allowed([*self.statements("end_hints"), *resets])
        [after] = self.run("get_settings", *before)
        self._run_what_is_allowed(self._changes(dict(before.items() - after.items())))

    def _run_what_is_allowed(self, statements: list[str]) -> None:
        for batch in [statements] if self._takes_hints else ([sql] for sql in statements):
            with suppress(DatabaseError):
                self.run_all(batch)

    def run_all(self, statements: list[str]) -> list[Row]:
        return self.fetch(";\n".join(statements)) if statements else []

    def snapshot(self) -> AbstractContextManager[None]:
        return self._transaction()

    @contextmanager
    def _transaction(self, ending: str = "COMMIT") -> Iterator[None]:
        try:
            self._is_in_transaction = True
            self.fetch("BEGIN")
            yield
            self.fetch(ending)
        except BaseException:
            # A failed COMMIT has already rolled back.
            with suppress(DatabaseError):
                self.fetch("ROLLBACK")
            raise
        finally:
            self._is_in_transaction = False

    def create_scratch(self, name: Name, select: str) -> int:
        return int(self.run("create_scratch", name, select)[0]["count"])

    @contextmanager
    def publishing(self, written: list[Name], unwritten: list[Name]) -> Iterator[Publish]:
        def publish(name: Name, select: str) -> tuple[Name, int]:
            name = self._home.beside(name.table)
            rows = int(self.run("replace_table", name, select)[0]["count"])
            self.run("comment", "TABLE", name, self.quoted(ownership_mark(name)))
            return name, rows

        self._find_home()
        turn = self._turns.setdefault(str(self._home).lower(), threading.RLock())
        with turn, self._transaction():
            for name in self.check_results(written, unwritten):
                self.run("drop", name, "TABLE")
            yield publish

    def arrow(self, select: str) -> pyarrow.Table:
        with self.sending(select) as sql:
            return self._interruptibly(lambda: self.connection.sql(sql).to_arrow_table())

    def _execute(self, sql: str) -> Answer:
        try:
            return self._interruptibly(lambda: answer_of(self.connection.execute(sql)))
        except duckdb.TransactionException as error:
            # A failed commit drops the kind of its cause.
            if re.search(r"Failed to commit: (failed to|could not) (pin|allocate)", str(error)):
                raise duckdb.OutOfMemoryException(f"Out of Memory Error: {error}") from error
            raise

    def _interruptibly(self, work: Callable[[], T]) -> T:
        # DuckDB hears no signal while its calling thread works, so this thread only waits.
        running = self._worker.submit(work)
        try:
            return running.result()
        finally:
            while not running.done():
                self.connection.interrupt()
                wait([running], timeout=0.05)


def _scannable(frame: Any) -> Any:
    if hasattr(frame, "read_all"):
        return frame.read_all()  # A stream gives its rows once, and a run first looks at a few.
    if not hasattr(frame, "select_dtypes"):
        return frame
    # DuckDB knows none of these pandas types, which pd.cut and mlxtend's encoder give.
    types = {}
    for name, dtype in frame.dtypes.items():
        kind = type(getattr(dtype, "categories", dtype)).__name__
        if kind.startswith(("Interval", "Period")):
            types[name] = "string"
        elif kind == "SparseDtype":
            types[name] = dtype.subtype
    return frame.astype(types) if types else frame

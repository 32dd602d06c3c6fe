"""DuckDB: scratch tables are temporary, and results are replaced in one transaction."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from sqlmine.engines.base import Answer, Engine, Publish, Row, answer_of, ownership_mark
from sqlmine.errors import DatabaseError, Error, finishing_with
from sqlmine.quoting import Name

if TYPE_CHECKING:
    import pyarrow

SESSION_SETTINGS = {
    # Lets INSERT, UNION ALL and LIMIT use every thread.
    "preserve_insertion_order": False,
    # It would draw over our own progress, on stdout.
    "enable_progress_bar": False,
}
# pandas, Polars and Arrow each have one of these.
FRAME_PROTOCOLS = ("__arrow_c_stream__", "__dataframe__", "collect_schema", "scanner")


class DuckDB(Engine):
    driver_errors = (duckdb.Error,)
    reads_files = True
    has_snapshots = True

    def __init__(self, connection: Any) -> None:
        super().__init__(connection, "duckdb")
        self._worker = ThreadPoolExecutor(1, "sqlmine")
        self._home = Name("")
        self._joins_as_written = False
        self._frames: list[str] = []

    @staticmethod
    def require_existing(address: str) -> None:
        if not Path(os.path.expanduser(address)).is_file():  # noqa: PTH111 (Path's own may raise)
            raise Error(f"There is no database file {address!r}.")

    @classmethod
    def connect(cls, path: str) -> Any:
        try:
            try:
                connection = duckdb.connect(path)
            except duckdb.IOException:
                if not Path(path).exists():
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
        # A probing BEGIN would abort the caller's transaction; comparing ids harms nothing.
        if self.run("transaction_id") == self.run("transaction_id"):
            raise Error(
                "The connection is in an open transaction, and DuckDB has no savepoints to "
                "protect it. Commit or roll back first."
            )
        # A trial shows early whether results can be written, and where the search path puts them.
        with self._transaction("ROLLBACK"):
            self.run("replace_table", into.beside(self.scratch_prefix), "SELECT 1")
            [home] = self.run("home", self.sealed(self.scratch_prefix))
        self._home = Name(into.table, home["schema_name"], home["database_name"])

        def restore() -> None:
            self.run("scan_by_row_group")
            for frame in self._frames:
                self.connection.unregister(frame)

        with self._setting(SESSION_SETTINGS), finishing_with(restore):
            self.run("scan_by_vector")
            yield

    def check_results(self, written: list[Name], unwritten: list[Name]) -> list[Name]:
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
        return self.sealed(name)

    def counting_in_arrays(self) -> AbstractContextManager[None]:
        # Up to 2^23 groups. Left on, it would slow every other GROUP BY of an integer.
        return self._setting({"perfect_ht_threshold": 23})

    @contextmanager
    def joining_as_written(self, is_on: bool = True) -> Iterator[None]:
        def switch(state: bool) -> None:
            self._joins_as_written = state
            self.run("optimizer", "disable" if state else "enable")

        with finishing_with(partial(switch, self._joins_as_written)):
            switch(is_on)
            yield

    @contextmanager
    def _setting(self, settings: Row) -> Iterator[None]:
        before = self.run("get_settings", *settings)[0]
        with finishing_with(lambda: self._restore(before)):
            self._change(settings)
            yield

    def _change(self, settings: Row) -> None:
        for setting, value in settings.items():
            self.run("set_setting", setting, self.sealed(value))

    def _restore(self, before: Row) -> None:
        # Resetting lets a setting that followed the database's go on following it.
        for setting in before:
            self.run("reset_setting", setting)
        self._change(dict(before.items() - self.run("get_settings", *before)[0].items()))

    def run_all(self, statements: list[str]) -> list[Row]:
        return self.fetch(";\n".join(statements)) if statements else []

    def snapshot(self) -> AbstractContextManager[None]:
        return self._transaction()

    @contextmanager
    def _transaction(self, ending: str = "COMMIT") -> Iterator[None]:
        try:
            self.fetch("BEGIN")
            yield
            self.fetch(ending)
        except BaseException:
            # A failed COMMIT has already rolled back.
            with suppress(DatabaseError):
                self.fetch("ROLLBACK")
            raise

    def create_scratch(self, name: Name, select: str) -> int:
        return int(self.run("create_scratch", name, select)[0]["count"])

    @contextmanager
    def publishing(self, written: list[Name], unwritten: list[Name]) -> Iterator[Publish]:
        def publish(name: Name, select: str) -> int:
            name = self._home.beside(name.table)
            rows = int(self.run("replace_table", name, select)[0]["count"])
            self.run("comment", name, self.sealed(ownership_mark(name)))
            return rows

        with self._transaction():
            for name in self.check_results(written, unwritten):
                self.run("drop", name, "TABLE")
            yield publish

    def arrow(self, select: str) -> "pyarrow.Table":
        with self.sending(select) as sql:
            return self.connection.sql(sql).to_arrow_table()

    def _execute(self, sql: str) -> Answer:
        # DuckDB hears no signal while its calling thread works, so this thread only waits.
        running = self._worker.submit(lambda: answer_of(self.connection.execute(sql)))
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

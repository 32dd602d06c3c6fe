"""From what the user gave as `db` to an engine."""

import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from importlib import import_module
from typing import Any, NamedTuple

from sqlmine.db.engine import Engine
from sqlmine.db.warehouse import Warehouse
from sqlmine.errors import Error, naming_shortages


class Driver(NamedTuple):
    dialect: str
    """Also the engine's module here, and the extra that installs the driver."""
    engine: str
    objects: str
    """Matches the driver's connections, as module.Class."""
    addresses: str


DRIVERS = (
    Driver(
        "postgres",
        "Postgres",
        r"psycopg\.(\w+\.)?Connection",
        r"postgres(ql)?://|.*\b(host|dbname|password)\s*=",
    ),
    Driver("spark", "Spark", r"pyspark\..*\.SparkSession", r"sc://"),
    Driver("clickhouse", "ClickHouse", r"chdb\.(session|state)\..*", r"chdb:"),
    Driver("duckdb", "DuckDB", r"_?duckdb\..*Connection", r"(?![\w+]+://)"),
)
# A transaction of the caller's could be open, and DB-API gives no way to tell.
NEEDS_ITS_DRIVER = {"postgres": "a psycopg 3 connection or a URL", "duckdb": "a DuckDB connection"}


class Database:
    """What the user gave as `db`. An address is opened for each use, so no lock outlives it."""

    def __init__(self, db: Any, dialect: str | None = None, source: object = None) -> None:
        if db is None:
            db = getattr(source, "sparkSession", ":memory:")
        self._driver = _find_driver(db)
        self.dialect = self._driver.dialect if self._driver else str(dialect)
        if self._driver and dialect not in (None, self._driver.dialect):
            raise Error(f"dialect is {dialect!r}, but db is {self._driver.dialect}.")
        if not self._driver:
            _check_db_api(db, dialect)
        is_in_memory = isinstance(db, str) and db.startswith(":memory:")
        self.given = self._engine_class().connect(db) if is_in_memory else db
        # A result must find its database again from another working folder.
        self._address: str | None = None
        if isinstance(self.given, str | os.PathLike):
            self._address = self._engine_class().absolute(os.fspath(self.given))

    @contextmanager
    def engine(self, *, may_create: bool = False) -> Iterator[Engine]:
        with naming_shortages(), self._open(may_create) as engine:
            yield engine

    def _open(self, may_create: bool) -> AbstractContextManager[Engine]:
        if not self._driver:
            return nullcontext(Warehouse(self.given, self.dialect))
        kind = self._engine_class()
        if self._address is None:
            return nullcontext(kind(self.given))
        if not may_create:
            kind.require_existing(self._address)
        return closing(kind(kind.connect(self._address)))

    def _engine_class(self) -> Any:
        assert self._driver is not None
        dialect = self._driver.dialect
        try:
            return getattr(import_module(f"{__package__}.{dialect}"), self._driver.engine)
        except ImportError as error:
            raise Error(f"Install sqlmine with its [{dialect}] extra: {error}.") from error


def _find_driver(db: object) -> Driver | None:
    if isinstance(db, os.PathLike):
        return DRIVERS[-1]
    if isinstance(db, str):
        for driver in DRIVERS:
            if re.match(driver.addresses, db):
                return driver
        raise Error(
            f"sqlmine cannot open {db.partition(':')[0]}:// URLs, only postgresql://, sc:// and "
            "chdb:. From Python, give db a DB-API connection, and name its dialect."
        )
    classes = [f"{kind.__module__}.{kind.__name__}" for kind in type(db).__mro__]
    found = (d for d in DRIVERS if any(re.fullmatch(d.objects, name) for name in classes))
    return next(found, None)


def _check_db_api(db: object, dialect: str | None) -> None:
    kind = f"{type(db).__module__}.{type(db).__name__}"
    if not hasattr(db, "cursor"):
        raise Error(f"db must be a connection, a SparkSession, a path or a URL, not {kind}.")
    if dialect is None:
        raise Error(f"Say with dialect which SQL a {kind} speaks, such as dialect='trino'.")
    if dialect in NEEDS_ITS_DRIVER:
        raise Error(f"For {dialect}, db must be {NEEDS_ITS_DRIVER[dialect]}, not {kind}.")

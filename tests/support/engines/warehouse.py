"""What a test holds of an engine."""

import itertools
import tempfile
from datetime import datetime

import duckdb
import sqlglot
from sqlglot import exp

import sqlmine
from sqlmine.db import Database, Name
from sqlmine.db.quoting import quote, verbatim

STORAGE = {"clickhouse": "ENGINE = MergeTree ORDER BY tuple()", "spark": "USING parquet"}


class AbsentError(Exception):
    """The engine is not installed."""


class Warehouse:
    """A connection, and the little that tests need to do on it for themselves."""

    def __init__(self, db, dialect, url=None):
        self.db, self.dialect, self.url = db, dialect, url
        self.schema_word = "DATABASE" if dialect == "clickhouse" else "SCHEMA"

    def connect(self):
        """Another connection to the same DuckDB or PostgreSQL database."""
        if self.dialect == "duckdb":
            return self.db.cursor()
        return type(self.db).connect(self.url, autocommit=True)

    def drop_schema(self, schema):
        cascade = "" if self.dialect == "clickhouse" else "CASCADE"
        self.sql(f"DROP {self.schema_word} IF EXISTS {schema} {cascade}")

    def empty(self):
        self.drop_schema("marts")
        for table in self.tables():
            self.sql(f"DROP TABLE {quote(Name(table), self.dialect)}")

    def after_a_test(self):
        """An engine may have checks of its own."""

    def run_script(self, script):
        """Run each statement in turn and stop at an error, as a console would."""
        ends = [
            t.end
            for t in sqlglot.tokenize(script, self.dialect)
            if t.token_type.name == "SEMICOLON"
        ]
        try:
            for start, end in itertools.pairwise([-1, *ends]):
                self._send(script[start + 1 : end])
        except Exception as error:
            if self.dialect in ("duckdb", "postgres"):
                self._send("ROLLBACK")
            raise sqlmine.Error(str(error)) from error

    def _send(self, statement):
        if self.dialect == "spark":
            self.db.sql(statement).collect()
        else:
            (self.db.query if self.dialect == "clickhouse" else self.db.execute)(statement)

    def load_workload(self, workload, data):
        """Store a benchmark workload as `lines(tid, item)`."""
        with tempfile.TemporaryDirectory() as folder, duckdb.connect() as local:
            workload.load(local, data)
            file = f"{folder}/lines.parquet"
            local.execute(f"COPY baskets TO '{file}'")
            if self.dialect == "postgres":
                types = [row[1] for row in local.execute("DESCRIBE baskets").fetchall()]
                self.sql("DROP TABLE IF EXISTS lines")
                self.sql(f"CREATE TABLE lines (tid {types[0]}, item {types[1]})")
                with self.db.cursor().copy("COPY lines FROM STDIN") as copy:
                    for row in local.execute("FROM baskets").fetchall():
                        copy.write_row(row)
                self.sql("ANALYZE lines")
            else:
                reader = {"duckdb": "'{}'", "spark": "parquet.`{}`", "clickhouse": "file('{}')"}
                self.create("lines", f"SELECT * FROM {reader[self.dialect].format(file)}")

    def sql(self, statement):
        with Database(self.db, self.dialect).engine() as engine:
            return engine.fetch(verbatim(statement))

    def tables(self, schema=None):
        with Database(self.db, self.dialect).engine() as engine:
            return {found.name for found in engine.relations(Name("any", schema))}

    def create(self, table, select):
        self.sql(f"DROP TABLE IF EXISTS {table}")
        self.sql(f"CREATE TABLE {table} {STORAGE.get(self.dialect, '')} AS {select}")

    def load(self, baskets, table="lines"):
        """Store baskets as `lines(tid, item)`."""
        rows = [(tid, item) for tid, basket in enumerate(baskets) for item in basket]
        self.load_rows(rows, table)

    def load_rows(self, rows, table="lines"):
        kind = "BIGINT" if any(isinstance(item, int) for _, item in rows) else "TEXT"
        self.load_table(table, {"tid": "BIGINT", "item": kind}, rows)

    def load_table(self, table, columns, rows):
        """`columns` gives each one's type, as DuckDB spells it."""
        types = {name: exp.DataType.build(kind, dialect="duckdb") for name, kind in columns.items()}
        schema = ", ".join(
            f"{quote(Name(name), self.dialect)} {kind.sql(self.dialect)}"
            for name, kind in types.items()
        )
        if self.dialect == "spark" and hasattr(self.db, "createDataFrame"):
            # Spark would substitute ${x} in a schema's names.
            frame = self.db.createDataFrame(
                rows, ", ".join(f"c{at} {t.sql('spark')}" for at, t in enumerate(types.values()))
            )
            frame.toDF(*columns).createOrReplaceTempView("loaded")
            self.create(table, "SELECT * FROM loaded")
            self.db.catalog.dropTempView("loaded")
            return

        def literal(value):
            is_time = isinstance(value, datetime)
            return f"CAST('{value}' AS TIMESTAMP)" if is_time else quote(value, self.dialect)

        values = ", ".join(f"({', '.join(map(literal, row))})" for row in rows)
        self.sql(f"DROP TABLE IF EXISTS {table}")
        self.sql(f"CREATE TABLE {table} ({schema}) {STORAGE.get(self.dialect, '')}")
        self.sql(f"INSERT INTO {table} VALUES {values}")

    def mine(self, source="lines", **options):
        options = {"transaction": "tid", "item": "item"} | options
        return sqlmine.mine(source, db=self.db, dialect=self.dialect, **options)

    def open(self, into="sqlmine"):
        return sqlmine.open(self.db, into, dialect=self.dialect)

"""Spark, classic or Connect. Scratch tables are Parquet, which cuts the lineage at each step."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from pyspark.sql import DataFrame, SparkSession

from sqlmine.db.engine import Answer
from sqlmine.db.quoting import Name
from sqlmine.db.warehouse import Warehouse
from sqlmine.errors import DatabaseError, Error, finishing_with

if TYPE_CHECKING:
    import pyarrow

SESSION_SETTINGS = {
    # Sorting rows of bitmaps costs more than the join itself, so hash wherever a partition fits.
    "spark.sql.join.preferSortMergeJoin": "false",
    "spark.sql.adaptive.maxShuffledHashJoinLocalMapThreshold": "128m",
}


class Spark(Warehouse):
    def __init__(self, connection: Any) -> None:
        super().__init__(connection, "spark")
        self._views: list[str] = []

    @staticmethod
    def connect(url: str) -> Any:
        try:
            return SparkSession.builder.remote(url).create()
        except Exception as error:
            raise DatabaseError.from_driver(error) from None

    def close(self) -> None:
        self.connection.stop()

    @contextmanager
    def session(self, into: Name) -> Iterator[None]:
        spark, tag = self.connection, f"sqlmine-{self.run_id}"
        before: dict[str, str] = {}

        def restore() -> None:
            with _hint():
                spark.removeTag(tag)
            for name, value in before.items():
                with _hint():
                    spark.conf.set(name, value)
            for view in self._views:
                with _hint():
                    spark.catalog.dropTempView(view)

        with super().session(into), finishing_with(restore):
            with _hint():
                spark.addTag(tag)
            for name, value in SESSION_SETTINGS.items():
                with _hint():
                    before[name] = spark.conf.get(name)
                    spark.conf.set(name, value)
            yield

    def frame_view(self, frame: object) -> str:
        if not isinstance(frame, DataFrame):
            return super().frame_view(frame)
        if frame.sparkSession is not self.connection:
            raise Error("The DataFrame belongs to another SparkSession than db.")
        name = f"sqlmine_frame_{self.run_id}_{len(self._views)}"
        self._views.append(name)
        frame.createOrReplaceTempView(name)
        return self.quoted(Name(name))

    def arrow(self, select: str) -> "pyarrow.Table":
        with self.sending(select) as sql:
            return self.connection.sql(sql).toArrow()

    def _execute(self, sql: str) -> Answer:
        try:
            frame = self.connection.sql(sql)
            return (frame.columns, frame.collect()) if frame.columns else ([], [])
        except KeyboardInterrupt:
            self.connection.interruptTag(f"sqlmine-{self.run_id}")
            raise


def _hint() -> AbstractContextManager[None]:
    """A managed session may refuse these calls. A lost one fails at the next statement."""
    return suppress(Exception)

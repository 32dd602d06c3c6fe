"""Spark, classic or Connect. Scratch tables are Parquet, which cuts the lineage at each step."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from pyspark.sql import DataFrame, SparkSession

from sqlmine.engines.base import Answer
from sqlmine.engines.warehouse import Warehouse
from sqlmine.errors import DatabaseError, Error, finishing_with
from sqlmine.quoting import Name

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
        try:
            before = {name: spark.conf.get(name) for name in SESSION_SETTINGS}
        except Exception as error:
            raise DatabaseError.from_driver(error) from error

        def restore() -> None:
            spark.removeTag(tag)
            try:
                self._change(before)
                for view in self._views:
                    spark.catalog.dropTempView(view)
            except Exception as error:
                raise DatabaseError.from_driver(error) from error

        with super().session(into), finishing_with(restore):
            spark.addTag(tag)
            self._change(SESSION_SETTINGS)
            yield

    def _change(self, settings: dict[str, str]) -> None:
        for name, value in settings.items():
            self.connection.conf.set(name, value)

    def frame_view(self, frame: object) -> str:
        if not isinstance(frame, DataFrame):
            return super().frame_view(frame)
        if frame.sparkSession is not self.connection:
            raise Error("The DataFrame belongs to another SparkSession than db.")
        name = f"sqlmine_frame_{self.run_id}_{len(self._views)}"
        self._views.append(name)
        frame.createOrReplaceTempView(name)
        return self.sealed(Name(name))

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

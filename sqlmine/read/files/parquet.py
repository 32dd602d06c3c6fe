"""Parquet files, which keep their own types and are read where they lie."""

from collections.abc import Sequence
from typing import Any

from sqlmine.db import Workspace
from sqlmine.errors import DatabaseError, Error
from sqlmine.read.files.expressions import mentions
from sqlmine.read.files.paths import File
from sqlmine.read.reader import ROWS_SAMPLED, Loaded, NeededColumns, Reader, matching


class Parquet(Reader):
    def __init__(self, work: Workspace, files: list[File]) -> None:
        self._work = work
        self._columns_of = {file: self._head([file], 0)[0] for file in files}
        self._files = files
        super().__init__(self._head(files, 0)[0])

    def sample(self) -> Sequence[Sequence[Any]]:
        return self._head(self._files, ROWS_SAMPLED)[1]

    def load(self, needs: NeededColumns) -> Loaded:
        if len(self._files) > 1:
            self._refuse_missing(needs)
        rows = self._work.view("read/files/parquet", **self._values(self._files, None))
        return Loaded(rows.sql, is_stable=False)

    def _refuse_missing(self, needs: NeededColumns) -> None:
        """A file that lacks a column would give NULLs, and so lose its rows."""
        used = [column.name for column in mentions(needs.expressions)]
        wanted = needs.columns + [
            column for name in used for column in matching(self.columns, name)
        ]
        for file, columns in self._columns_of.items():
            present = {column.lower() for column in columns}
            for name in wanted:
                if name.lower() not in present:
                    raise Error(f"{file} has no column {name!r}, which other files have.")

    def _head(self, files: list[File], most: int) -> tuple[list[str], Sequence[Sequence[Any]]]:
        engine = self._work.engine
        try:
            return engine.answer(engine.select("read/files/parquet", **self._values(files, most)))
        except DatabaseError as error:
            raise Error(f"Cannot read {files[0]} as Parquet: {error}") from error

    def _values(self, files: list[File], most: int | None) -> dict[str, Any]:
        return {"paths": [self._work.engine.quoted(f.location) for f in files], "most": most}

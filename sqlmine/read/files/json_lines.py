"""One JSON Lines file, as a part of a table. Values are read as text, as DuckDB's guess at their
types would turn codes into dates, and put quotes around the text in a column that has numbers."""

import json
import re
from collections.abc import Mapping, Sequence

from sqlmine.db import Table, Workspace
from sqlmine.errors import DatabaseError, Error
from sqlmine.read.files.part import Part
from sqlmine.read.files.paths import File
from sqlmine.read.files.text import TextFile
from sqlmine.read.reader import ROWS_SAMPLED

BARE_LISTS = "items"
"""The one column of a file whose lines are arrays."""


class JsonLines(Part):
    def __init__(self, work: Workspace, file: TextFile) -> None:
        self._work = work
        self._records = self._read(file)
        shapes = work.fetch("read/files/json/keys", records=self._records)
        kinds = {shape["kind"] for shape in shapes}
        if kinds not in ({"OBJECT"}, {"ARRAY"}):
            raise Error(f"{file} must hold an object on every line, or an array on every line.")
        self._is_bare = kinds == {"ARRAY"}
        keys = dict.fromkeys(key for shape in shapes for key in shape["names"])
        super().__init__(file, [BARE_LISTS] if self._is_bare else list(keys), True)

    def _read(self, file: TextFile) -> Table:
        def load(source: File) -> Table:
            return self._work.create(
                "read/files/json/records",
                path=self._work.engine.quoted(source.location),
                is_gzip=source.is_gzip,
                is_one_array=is_one_array,
            )

        is_one_array = bool(re.match(r"\s*\[\s*([{[]|]\s*$)", "".join(file.head[:3])))
        try:
            return file.load(load, " ")
        except DatabaseError as error:
            line = None if is_one_array else next((n for n, t in file.lines() if _is_bad(t)), None)
            raise Error(
                f"{file}, line {line}: this is not one complete JSON value. Write a record a line."
                if line
                else f"Cannot read {file} as JSON: {str(error).rpartition(', at ')[2]}"
            ) from error

    def _sample(self) -> Sequence[Sequence[str | None]]:
        pointers = self._pointers({f"c{at}": at for at in range(len(self.columns))})
        rows = self._work.fetch(
            "read/files/json/rows", records=self._records, pointers=pointers, most=ROWS_SAMPLED
        )
        return [list(row.values()) for row in rows]

    def load(self, positions: Mapping[str, int]) -> Table:
        pointers = self._pointers(positions)
        rows = self._work.create(
            "read/files/json/rows", records=self._records, pointers=pointers, most=None
        )
        self._work.drop(self._records)
        return rows

    def line_of(self, position: int, value: str) -> int | None:
        key = self.columns[position]
        for number, line in self.file.lines():
            if value in line and not _is_bad(line):
                record = json.loads(line, parse_int=str, parse_float=str)
                if isinstance(record, dict) and str(record.get(key)).strip() == value:
                    return number
        return None

    def _pointers(self, positions: Mapping[str, int]) -> dict[str, str]:
        def pointer(key: str) -> str:
            return "$" if self._is_bare else "/" + key.replace("~", "~0").replace("/", "~1")

        quoted = self._work.engine.quoted
        return {name: quoted(pointer(self.columns[at])) for name, at in positions.items()}


def _is_bad(line: str) -> bool:
    try:
        json.loads(line.strip() or "0")
    except ValueError:
        return True
    return False

"""Tables, views, SELECTs and frames as readers."""

import re
from collections.abc import Sequence
from numbers import Number
from typing import Any

from sqlmine.db import Engine, Name
from sqlmine.db.quoting import verbatim
from sqlmine.errors import DatabaseError, Error, MissingError, list_names
from sqlmine.read.reader import ROWS_SAMPLED, Loaded, NeededColumns, Reader

_SELECT = re.compile(r"\s*(\(|--|/\*|(select|with|from|values)[\s(*\"'])", re.IGNORECASE)


class TableReader(Reader):
    """Rows that the engine already holds, with their types."""

    def __init__(
        self, engine: Engine, relation: str, is_stable: bool = False, *, is_frame: bool = False
    ) -> None:
        self._engine, self._loaded = engine, Loaded(relation, is_stable)
        super().__init__(self._head(0)[0], is_cheap_to_sample=is_frame and engine.reads_files)

    def sample(self) -> Sequence[Sequence[Any]]:
        return self._head(ROWS_SAMPLED)[1]

    def load(self, needs: NeededColumns) -> Loaded:
        for column in needs.lists if self._engine.reads_files else ():
            values = (row[self.columns.index(column)] for row in self.sample())
            for value in values:
                if isinstance(value, str | Number):
                    raise Error(f"The column {column!r} holds {value!r}, which is no list.")
        return self._loaded

    def _head(self, rows: int) -> tuple[list[str], Sequence[Sequence[Any]]]:
        select = self._engine.select("db/head", relation=self._loaded.relation, rows=rows)
        return self._engine.answer(select)


def is_select(source: object) -> bool:
    return isinstance(source, str) and bool(_SELECT.match(source))


def subquery(select: str) -> str:
    """The user's SELECT, untranslated, as what follows FROM."""
    select = re.sub(r";\s*(--[^\n']*)?$", "", select.strip())
    # The line break ends a trailing comment.
    return verbatim(f"({select}\n) AS source")


def open_table(engine: Engine, name: Name) -> TableReader:
    relations = engine.relations(beside=name)
    matches = [found for found in relations if found.name.lower() == name.table.lower()]
    is_table = bool(matches) and all(found.is_table for found in matches)
    try:
        return TableReader(engine, engine.quoted(name), is_stable=is_table and engine.has_snapshots)
    except DatabaseError as error:
        if any(found.name == name.table for found in matches):
            raise
        existing = list_names((found.name for found in relations), name.table)
        raise MissingError(
            f"There is no table or view {str(name)!r}. Tables: {existing}."
        ) from error

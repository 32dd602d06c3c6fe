"""Runs the stages' SELECTs, and owns the scratch tables that hold their rows."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from sqlmine.engines import Engine, Row
from sqlmine.errors import DatabaseError, Error, finishing_with
from sqlmine.quoting import Name

ROWS_WORTH_A_STATEMENT = 20_000


@dataclass(frozen=True, eq=False)
class Table:
    """Rows that a template can select from, as `{{ table }}`."""

    sql: str
    rows: int = 0

    def __str__(self) -> str:
        return self.sql


class Workspace:
    can_look: ClassVar[bool] = True
    """Whether rows can be fetched. A script can only write its statements down."""

    def __init__(self, engine: Engine, into: Name) -> None:
        self.engine = engine
        self._into = into
        self._owned: dict[str, tuple[Name, str]] = {}

    def create(self, label: str, template: str, /, **values: Any) -> Table:
        """Store the template's rows in a new scratch table."""
        name = self._claim(label, "TABLE")
        rows = self.engine.create_scratch(name, self.engine.select(template, **values))
        return Table(self.engine.sealed(name), rows)

    def append(self, table: Table | None, label: str, template: str, /, **values: Any) -> Table:
        """Add the template's rows to a scratch table, or start one with them."""
        if table is None:
            return self.create(label, template, **values)
        name = self._owned[table.sql][0]
        self.engine.run("append", name, self.engine.select(template, **values))
        return Table(table.sql, self.engine.count_rows(name))

    def define(self, label: str, template: str, /, **values: Any) -> Table:
        """Name the template's rows without storing them."""
        name = self._claim(label, "VIEW")
        self.engine.run("create_view", name, self.engine.select(template, **values))
        return Table(self.engine.sealed(name))

    def fetch(self, template: str, /, **values: Any) -> list[Row]:
        return self.engine.fetch(self.engine.select(template, **values))

    def peek(self, template: str, /, **values: Any) -> list[Row]:
        """Fetch what a run can do without. A script, which cannot look, gets no rows."""
        if not self.can_look:
            return []
        return self.engine.fetch(self.engine.readable(self.engine.select(template, **values)))

    def refuse_rows(self, error: Callable[[Row], Error], template: str, /, **values: Any) -> None:
        """Stop if the template has a row. A script can only quote its column `problem`."""
        for row in self.peek(template, **values):
            raise error(row)

    def values(self, table: Table, *columns: str) -> Mapping[str, Any]:
        """Columns of a one-row table, for use in templates."""
        [row] = self.fetch("select_all", table=table)
        return {column: row[column] for column in columns}

    def drop(self, *tables: Table | None) -> None:
        """Free what is large now. The rest goes at the end, all at once."""
        for table in tables:
            if table and table.rows > ROWS_WORTH_A_STATEMENT:
                self.engine.run("free", self._owned[table.sql][0])

    def clear(self) -> None:
        # Newest first, as a view goes before the table beneath it.
        owned = reversed(self._owned.values())
        drops = [sql for entry in owned for sql in self.engine.statements("drop", *entry)]
        # On a lost connection this fails too, and must not hide the first error.
        with suppress(DatabaseError):
            self.engine.run_all(drops)

    def _claim(self, label: str, kind: str) -> Name:
        """Own the name before it exists, so that an interrupt cannot orphan it."""
        name = self.engine.scratch_name(self._into, label)
        self._owned[self.engine.sealed(name)] = name, kind
        return name


@contextmanager
def workspace(engine: Engine, into: Name) -> Iterator[Workspace]:
    """A workspace whose tables are gone after success, an error or Ctrl-C."""
    work = Workspace(engine, into)
    with engine.session(into), finishing_with(work.clear):
        yield work

"""Runs the templates in sql/, and owns the scratch tables that hold their rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from sqlmine.db.engine import Engine, Row
from sqlmine.db.quoting import Name
from sqlmine.errors import DatabaseError, finishing_with

ROWS_WORTH_A_STATEMENT = 20_000
# Not 0, which would tell a stage that it may stop.
UNKNOWN_ROWS = -1


@dataclass(frozen=True, eq=False)
class Table:
    """Rows that a template can select from, as `{{ table }} AS alias`."""

    sql: str
    rows: int = UNKNOWN_ROWS

    def __str__(self) -> str:
        return self.sql


class Workspace:
    is_live: ClassVar[bool] = True
    """Whether statements are run. A compiled script only writes them down, and sees no rows."""

    def __init__(self, engine: Engine, into: Name) -> None:
        self.engine = engine
        self.into = into
        self._owned: dict[str, tuple[Name, str]] = {}
        self._snapshot = ExitStack()

    def create(self, template: str, /, **values: Any) -> Table:
        """Store the template's rows in a new scratch table."""
        name, sql = self._new_name(template, "TABLE")
        rows = self.engine.create_scratch(name, self.engine.select(template, **values))
        return Table(sql, rows)

    def append(self, table: Table | None, template: str, /, **values: Any) -> Table:
        """Add the template's rows to a scratch table, or start one with them."""
        if table is None:
            return self.create(template, **values)
        name = self._owned[table.sql][0]
        self.engine.run("append", name, self.engine.select(template, **values))
        return Table(table.sql, self.engine.count_rows(name))

    def view(self, template: str, /, **values: Any) -> Table:
        name, sql = self._new_name(template, "VIEW")
        self.engine.run("create_view", name, self.engine.select(template, **values))
        return Table(sql)

    def subquery(self, template: str, /, **values: Any) -> Table:
        """The template's rows, to be computed by each statement that reads them."""
        return Table(f"(\n{self.engine.render(template, **values)}\n)")

    def union(self, tables: Sequence[Table]) -> Table:
        return tables[0] if len(tables) == 1 else self.subquery("db/union", tables=tables)

    def materialize(self, table: Table) -> Table:
        """The same rows, computed once."""
        return table if table.sql in self._owned else self.create("db/select_all", table=table)

    def fetch(self, template: str, /, **values: Any) -> list[Row]:
        return self.engine.fetch(self.engine.select(template, **values))

    def fetch_if_live(self, template: str, /, **values: Any) -> list[Row]:
        """Fetch what a run can do without."""
        if not self.is_live:
            return []
        return self.engine.fetch(self.engine.readable(self.engine.select(template, **values)))

    def fail_if_any(
        self, error: Callable[[Row], Exception], template: str, /, **values: Any
    ) -> None:
        """Stop if the template has a row. A script can only quote its column `problem`."""
        for row in self.fetch_if_live(template, **values):
            raise error(row)

    def scalars(self, table: Table, *columns: str) -> Mapping[str, Any]:
        """Columns of a one-row table, for use in templates."""
        [row] = self.fetch("db/select_all", table=table)
        return {column: row[column] for column in columns}

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Inside, and until `end_snapshot`, the source gives the same rows at each reading."""
        with self._snapshot:
            self._snapshot.enter_context(self.engine.snapshot())
            yield

    def end_snapshot(self) -> None:
        """Until then, a table that is dropped keeps its memory."""
        self._snapshot.close()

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

    def _new_name(self, template: str, kind: str) -> tuple[Name, str]:
        """Own the name before it exists, so that an interrupt cannot orphan it."""
        name = self.engine.scratch_name(self.into, template.rpartition("/")[2])
        self._owned[sql := self.engine.quoted(name)] = name, kind
        return name, sql


@contextmanager
def open_workspace(engine: Engine, into: Name) -> Iterator[Workspace]:
    """A workspace whose tables are gone after success, an error or Ctrl-C."""
    work = Workspace(engine, into)
    with engine.session(into), finishing_with(work.clear):
        yield work

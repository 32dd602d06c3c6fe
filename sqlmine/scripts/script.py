"""An engine that writes its statements down instead of running them."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqlmine.db import Name, Row, Table, Workspace, templates
from sqlmine.db.engine import ownership_mark
from sqlmine.db.quoting import expand
from sqlmine.db.warehouse import Warehouse
from sqlmine.db.workspace import UNKNOWN_ROWS


class Script(Warehouse):
    def __init__(self, dialect: str, into: str) -> None:
        super().__init__(None, dialect)
        # The same names each time: a script then repeats exactly, and clears its own leftovers.
        self.scratch_prefix = f"sqlmine_{hashlib.sha256(into.encode()).hexdigest()[:8]}"
        self._statements: list[str] = []
        self.query_hints = {}  # It cannot ask which of them the server allows.

    def text(self) -> str:
        header = templates.render("scripts/header", dialect=self.dialect)
        return "\n\n".join([header, *(f"{expand(sql)};" for sql in self._statements)]) + "\n"

    def fetch(self, statement: str) -> list[Row]:
        self._statements.append(statement)
        return []

    def require_no_rows(self, problems: str) -> None:
        """Make the script stop here, with the query's `problem` as its error, if it has rows."""
        self.run("fail_on", problems)

    @contextmanager
    def session(self, into: Name) -> Iterator[None]:
        self.run("begin_script")
        yield
        self.run("end_script")

    def store(self, macro: str, name: Name, select: str) -> None:
        if not self.macros.has_transactions:
            self.run("drop", name, "TABLE")
        self.run(macro, name, select)

    def count_rows(self, name: Name) -> int:
        return UNKNOWN_ROWS

    def stage(self, name: Name, select: str) -> int | str:
        super().stage(name, select)
        return f"(SELECT count(*) FROM {self.quoted(name)})"

    def check_results(self, written: list[Name], unwritten: list[Name]) -> list[Name]:
        """A script cannot drop a table only if it is ours, so it leaves the unwritten ones."""
        # Where no query can read the catalog, `swap_in` checks what it can instead.
        if not hasattr(self.macros, "describe"):
            self._refuse_foreign_tables(written)
        return []

    def _refuse_foreign_tables(self, names: list[Name]) -> None:
        [relations] = self.statements("relations", self.place(names[0]))
        marks = {self.quoted(n.table.lower()): self.quoted(ownership_mark(n)) for n in names}
        self.require_no_rows(
            templates.render("scripts/foreign_tables", relations=relations, marks=marks)
        )

    def swap_in(self, staged: dict[Name, Name], marker: Name, unwritten: list[Name]) -> None:
        self.run("wait_for_other_runs", self.place(marker))
        for name, table in staged.items():
            mark = self.quoted(ownership_mark(name))
            self.run("require_like", name, table, mark, self.place(name), self.place(table))
        self.run_all(self.swap_statements(staged, marker, []))


class ScriptWorkspace(Workspace):
    engine: Script
    is_live = False

    def scalars(self, table: Table, *columns: str) -> Mapping[str, Any]:
        """Subqueries stand in for the numbers that a live run would read."""
        stored = self.materialize(table)
        return {column: f"(SELECT {column} FROM {stored})" for column in columns}

    def fail_if_any(
        self, error: Callable[[Row], Exception], template: str, /, **values: Any
    ) -> None:
        self.engine.require_no_rows(self.engine.select(template, **values))

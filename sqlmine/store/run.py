"""The way back to a stored run's tables."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlmine.db import Database, Engine, Name, Row
from sqlmine.errors import DatabaseError, Error, list_names
from sqlmine.options.measures import every_measure
from sqlmine.store.summary import FORMAT_VERSION, Summary
from sqlmine.store.tables import DERIVED_TABLES, table_name


@dataclass(frozen=True)
class StoredRun:
    database: Database
    into: Name
    summary: Summary

    @contextmanager
    def connected(self, *, checks_after: bool = True) -> Iterator[Engine]:
        """Fails rather than lead to a later run's rows, even one that finishes meanwhile.

        A caller that writes a table must instead check for itself, before it commits.
        """
        with self.database.engine() as engine, engine.reading():
            self.require_current(engine)
            try:
                yield engine
            except DatabaseError:
                # A later run may have other columns, and is then the real cause.
                with suppress(DatabaseError):
                    self.require_current(engine)
                raise
            if checks_after:
                self.require_current(engine)

    def require_current(self, engine: Engine) -> None:
        if read_summary(engine, self.into).run_id != self.summary.run_id:
            raise Error(f"A later run has replaced {str(self.into)!r}. Read it with sqlmine.open.")

    def table(self, engine: Engine, kind: str) -> str:
        """A table's name, ready for a template."""
        return engine.quoted(table_name(self.into, kind))

    def by(self, engine: Engine) -> list[str]:
        """The segment columns, ready for a template."""
        return [engine.quoted(Name(name)) for name in self.summary.segment_columns]

    def rows(self, engine: Engine, select: str) -> list[Row]:
        return self.summary.named_rows(engine.answer(select))

    def measures(self, engine: Engine) -> list[str]:
        """The table says, as an earlier version of sqlmine may have known fewer."""
        head = engine.select("db/head", relation=self.table(engine, "rules"), rows=0)
        columns = self.summary.spelled(engine.answer(head)[0])
        return [name for name in (*every_measure(), "adjusted_support") if name in columns]

    def stale_tables(self, engine: Engine) -> list[Name]:
        """Those that were derived from an earlier run."""
        run_id, stale = self.summary.run_id, []
        # In format 1 these tables had no run_id.
        unmarked = run_id if self.summary.format_version == 1 else None
        for name, is_ours in engine.existing(
            [table_name(self.into, kind) for kind in DERIVED_TABLES]
        ):
            head = engine.select("db/head", relation=engine.quoted(name), rows=1)
            if is_ours and any(row.get("run_id", unmarked) != run_id for row in engine.fetch(head)):
                stale.append(name)
        return stale


def read_summary(engine: Engine, into: Name) -> Summary:
    name = table_name(into, "run")
    try:
        with engine.reading():
            rows = engine.fetch(engine.select("db/select_all", table=engine.quoted(name)))
    except DatabaseError as error:
        tables = [found.name for found in engine.relations(beside=into)]
        if name.table in tables:
            raise
        runs = list_names(table.removesuffix("_run") for table in tables if table.endswith("_run"))
        raise Error(f"There is no complete run {str(into)!r}. Runs: {runs}.") from error
    if not rows:
        raise Error(f"There is no complete run {str(into)!r}: {str(name)!r} is empty.")
    if len(rows) != 1 or "format_version" not in rows[0]:
        raise Error(f"{str(name)!r} is not the summary of a sqlmine run.")
    if (version := rows[0]["format_version"]) > FORMAT_VERSION:
        raise Error(
            f"The run {str(into)!r} has format version {version}, and this sqlmine reads up to "
            f"{FORMAT_VERSION}. Upgrade sqlmine."
        )
    return Summary.from_row(rows[0])

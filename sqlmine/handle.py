"""The way back to a stored run's tables."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlmine.engines import Database, Engine, Row
from sqlmine.errors import DatabaseError, Error, list_names
from sqlmine.quoting import Name
from sqlmine.summary import FORMAT_VERSION, USE_TABLES, Summary, table_name


@dataclass(frozen=True)
class Handle:
    database: Database
    into: Name
    run: Summary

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
        if read_summary(engine, self.into).run_id != self.run.run_id:
            raise Error(f"A later run has replaced {str(self.into)!r}. Read it with sqlmine.open.")

    def table(self, engine: Engine, kind: str) -> str:
        """A table's name, ready for a template."""
        return engine.sealed(table_name(self.into, kind))

    def by(self, engine: Engine) -> list[str]:
        """The segment columns, ready for a template."""
        return [engine.sealed(Name(name)) for name in self.run.segment_columns]

    def rows(self, engine: Engine, select: str) -> list[Row]:
        return self.run.named_rows(engine.answer(select))


def stale_tables(engine: Engine, into: Name, run: Summary) -> dict[str, str]:
    """The tables that uses of an earlier run wrote, each with the call that renews it."""
    names = {table_name(into, kind): call for kind, call in USE_TABLES.items()}
    stale = {}
    for name in engine.owned(list(names)):
        rows = engine.fetch(engine.select("encode/head", relation=engine.sealed(name), rows=1))
        # In format 1 these tables had no run_id.
        unmarked = run.run_id if run.format_version == 1 else None
        if any(row.get("run_id", unmarked) != run.run_id for row in rows):
            stale[name.written(engine.dialect)] = names[name]
    return stale


def read_summary(engine: Engine, into: Name) -> Summary:
    name = table_name(into, "run")
    try:
        with engine.reading():
            rows = engine.fetch(engine.select("select_all", table=engine.sealed(name)))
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

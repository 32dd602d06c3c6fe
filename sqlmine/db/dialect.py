"""One engine's SQL: its own statements, and the shared templates translated for it."""

from functools import cache, cached_property
from types import SimpleNamespace
from typing import Any

from sqlmine.db import templates
from sqlmine.db.quoting import Name, quote, verbatim
from sqlmine.db.translate import TEMPLATE_DIALECT, translate
from sqlmine.db.variables import without_variables
from sqlmine.errors import Error

DIALECTS = (
    "duckdb",
    "postgres",
    "spark",
    "clickhouse",
    "trino",
    "snowflake",
    "bigquery",
    "databricks",
)
# These run under the user's own settings.
HOLD_USERS_SQL = ("encode/rows",)


@cache
def _macros(dialect: str) -> dict[str, Any]:
    own: dict[str, Any] = vars(templates.macros(f"db/engines/{dialect}"))
    inherited = _macros(own.get("like", "common")) if dialect != "common" else {}
    return inherited | own


class Dialect:
    """Everything particular to it is in sql/db/engines/<dialect>.sql. It needs no connection."""

    def __init__(self, dialect: str) -> None:
        if dialect not in DIALECTS:
            raise Error(f"dialect must be one of {', '.join(DIALECTS)}, not {dialect!r}.")
        self.dialect = dialect
        self.macros = SimpleNamespace(**_macros(dialect))

    @cached_property
    def query_hints(self) -> dict[str, object]:
        return dict(self.macros.query_hints)

    def quoted(self, value: Name | str | float | None) -> str:
        """A name or a value, ready for a template."""
        if isinstance(value, Name):
            self.require_fit(value)
        return verbatim(quote(value, self.dialect))

    def require_fit(self, *names: Name) -> None:
        longest = self.macros.longest_name
        for part in (part for name in names for part in name.parts):
            if longest and len(part.encode()) > longest:
                raise Error(f"The name {part!r} is over this engine's {longest} bytes.")

    def render(self, template: str, /, **values: Any) -> str:
        """A template, still in DuckDB's dialect."""

        def reserved(word: str) -> str:
            """A column of ours whose name some engine reserves."""
            return self.quoted(Name.parse(word, self.dialect))

        return templates.render(template, engine=self.macros, reserved=reserved, **values)

    def select(self, template: str, /, **values: Any) -> str:
        """Render a template in this dialect."""
        sql = self.render(template, **values)
        if self.dialect == TEMPLATE_DIALECT:
            return sql
        ending = "" if template in HOLD_USERS_SQL else self.macros.select_ending(self.query_hints)
        return self._guarded(f"{translate(sql, self.dialect, self.macros)}\n{ending}".strip())

    def statements(self, macro: str, *arguments: Any) -> list[str]:
        """Render one of the engine's macros. Names are quoted, and text is taken as SQL."""
        rendered = (self.quoted(part) if isinstance(part, Name) else part for part in arguments)
        script = self._guarded(str(getattr(self.macros, macro)(*rendered)))
        return [part.strip() for part in script.split("\n;\n") if part.strip()]

    def _guarded(self, sql: str) -> str:
        return without_variables(sql, self.dialect) if self.macros.has_variables else sql

    def place(self, name: Name) -> SimpleNamespace:
        """Where a table is, in the forms that catalog queries need."""
        self.require_fit(name)
        return SimpleNamespace(
            table=self.quoted(name.table),
            schema=name.schema and self.quoted(name.schema),
            catalog=name.catalog and self.quoted(name.catalog),
            schema_path=name.schema and self.quoted(Name(name.schema, name.catalog)),
            catalog_path=name.catalog and self.quoted(Name(name.catalog)),
        )

"""How names, values and users' own SQL enter a statement."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

from sqlglot import Dialect, TokenError, exp

from sqlmine.errors import Error

_VERBATIM = re.compile(r"verbatim_([0-9a-f]*)_")
_NAME_PART = r'"(?:[^"]|"")+"|`(?:[^`]|``)+`|[^."`][^.]*'


def verbatim(sql: str) -> str:
    """A placeholder for SQL that is already in the engine's dialect.

    As one plain word, it passes through Jinja and through translation untouched, until `expand`.
    """
    return f"verbatim_{sql.encode(errors='surrogateescape').hex()}_"


def verbatim_expression(sql: str) -> str:
    """The user's own expression. The line break ends a trailing comment."""
    return verbatim(f"({sql}\n)")


def expand(statement: str, escape: Callable[[str], str] = str) -> str:
    return _VERBATIM.sub(lambda w: escape(bytes.fromhex(w[1]).decode(errors="replace")), statement)


@dataclass(frozen=True)
class Name:
    """A table's name as the catalog spells it."""

    table: str
    schema: str | None = None
    catalog: str | None = None
    folds_up: bool = field(default=False, compare=False)
    """Whether the engine reads unquoted names in upper case."""

    @classmethod
    def parse(cls, text: str, dialect: str) -> Self:
        """Read `table`, `schema.table` or `catalog.schema.table`, as the engine would."""
        if not isinstance(text, str) or not re.fullmatch(
            rf"(?:(?:{_NAME_PART})\.){{0,2}}(?:{_NAME_PART})", text
        ):
            raise Error(f"{text!r} is not a table name. Write table or schema.table.")
        parts = [spelling(part, dialect) for part in re.findall(_NAME_PART, text)]
        if len(exp.to_table(quote(Name("a.b"), dialect), dialect=dialect).parts) > 1:
            # This engine parts a name at its dots even inside quotes. A catalog may hold more.
            parts = ".".join(parts).rsplit(".", 2)
        schema, catalog = [*reversed(parts[:-1]), None, None][:2]
        return cls(parts[-1], schema, catalog, folds_up=spelling("a", dialect) == "A")

    @property
    def parts(self) -> list[str]:
        return [part for part in (self.catalog, self.schema, self.table) if part is not None]

    def beside(self, table: str) -> Self:
        return replace(self, table=table)

    def suffixed(self, suffix: str) -> Self:
        return self.beside(self.table + (suffix.upper() if self.folds_up else suffix))

    def written(self, dialect: str) -> str:
        """The name as a user would write it in SQL: quoted only where it must be."""
        keywords = Dialect.get_or_raise(dialect).tokenizer_class.KEYWORDS

        def is_plain(part: str) -> bool:
            is_word = part.isascii() and part.isidentifier() and part.upper() not in keywords
            return is_word and spelling(part, dialect) == part

        return ".".join(
            part if is_plain(part) else quote(Name(part), dialect) for part in self.parts
        )

    def __str__(self) -> str:
        return ".".join(self.parts)


def spelling(part: str, dialect: str) -> str:
    """One part of a name, as the catalog holds it: unquoted, or folded as the engine would."""
    rules = Dialect.get_or_raise(dialect)
    if (mark := part[0]) in '"`' and part.endswith(mark):
        if quote(Name("\\"), dialect).count("\\") > 1:
            # This engine reads a backslash in a name as an escape.
            with suppress(TokenError):
                return rules.tokenize(part)[0].text
        return part[1:-1].replace(mark * 2, mark)
    folds_case = rules.normalization_strategy.name in ("LOWERCASE", "UPPERCASE")
    if folds_case and part.isidentifier():
        return rules.normalize_identifier(exp.to_identifier(part, quoted=False)).name
    return part


@lru_cache(maxsize=1024, typed=True)
def quote(value: Name | str | float | None, dialect: str) -> str:
    """A name as an identifier, or anything else as a literal."""
    if isinstance(value, Name):
        return ".".join(exp.to_identifier(part, quoted=True).sql(dialect) for part in value.parts)
    if isinstance(value, float):
        # With an exponent, engines read the nearest double instead of a decimal.
        return repr(value) if "e" in repr(value) else f"{value!r}e0"
    literal = exp.convert(value).sql(dialect)
    if dialect == "postgres" and "\\" in literal:
        # In a plain literal, what a backslash means depends on standard_conforming_strings.
        return "E" + literal.replace("\\", "\\\\")
    return literal

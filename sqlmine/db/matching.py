"""Tells which values from elsewhere are the run's items and segments.

Mining merges what the engine takes for equal, such as Tea and tea in a column without case. So
values of one type are compared by the engine, and only values of different types as text.
"""

import re
import string
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from sqlmine.db import Engine

_WILDCARD = re.compile(r"(?<!\\)\*")
_TEXT_TYPE = re.compile(r"(varchar|(ci)?text|character( varying)?|string)([ (].*)?", re.IGNORECASE)
_NUMBER_TYPE = re.compile(r"(decimal|numeric|number|double|float|real)\d*([ (].*|, ?\d+)?", re.I)
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,17})(\.\d{1,18})?")


def types_of(engine: Engine, table: object, columns: Sequence[str]) -> list[str]:
    [row] = engine.fetch(engine.select("db/matching/types", table=table, columns=columns))
    return list(row.values())


def have_same_types(
    engine: Engine, one: tuple[object, Sequence[str]], other: tuple[object, Sequence[str]]
) -> list[bool]:
    """For each pair of columns. Each argument is a table and its columns.

    A text file has no types, so there a column of 7.0 differs from one of 7 only by its values.
    """

    def differ_by_values(at: int) -> bool:
        sides = [(table, columns[at]) for table, columns in (one, other)]
        [row] = engine.fetch(engine.select("db/matching/overlap", sides=sides))
        return bool(row["alike"]) and not row["equal"]

    pairs = enumerate(zip(types_of(engine, *one), types_of(engine, *other), strict=True))
    return [
        a == b and not (_TEXT_TYPE.fullmatch(a) and differ_by_values(at)) for at, (a, b) in pairs
    ]


def loosely(text: str) -> str:
    """7.0 as 7, which is what the macro `matchable` does in SQL."""
    return re.sub(r"^(-?\d+)\.0+$", r"\1", text)


def look_up(
    engine: Engine, table: object, column: str, names: Iterable[str], giving: str | None = None
) -> dict[str, list[str]]:
    """What each name means among the column's values, spelled as the engine spells it.

    With `giving`, it is that column of the same rows. A name that means nothing is left out.
    """
    if not (names := list(dict.fromkeys(names))):
        return {}
    [kind] = types_of(engine, table, [column])
    literals = {
        number: engine.quoted(name) if _TEXT_TYPE.fullmatch(kind) else name
        for number, name in enumerate(names)
        if _TEXT_TYPE.fullmatch(kind) or (_NUMBER_TYPE.fullmatch(kind) and _NUMBER.fullmatch(name))
    }
    select = engine.select(
        "db/matching/named",
        table=table,
        column=column,
        giving=giving or column,
        literals=literals,
        loose_names=[engine.quoted(loosely(name)) for name in names],
    )
    equal, alike = defaultdict(set), defaultdict(set)
    for row in engine.fetch(engine.readable(select)):
        alike[row["loose_text"]].add(row["given_text"])
        equal[row["exact_text"]].add(row["given_text"])
        if row["name_number"] >= 0:
            equal[names[row["name_number"]]].add(row["given_text"])
    meant = {name: sorted(equal[name] or alike[loosely(name)]) for name in names}
    return {name: texts for name, texts in meant.items() if texts}


@dataclass(frozen=True)
class Patterns:
    """Items as users name them, with `*` for any text and `\\*` for a star."""

    exact: dict[str, str]
    """What the user wrote, by the name that it stands for."""
    wild: dict[str, str]
    """Each pattern's regular expression."""
    names: list[str]
    regexes: list[str]
    """`exact` and `wild`, as SQL."""

    @classmethod
    def of(cls, engine: Engine, written: Iterable[str]) -> Self:
        parted = {text: [p.replace("\\*", "*") for p in _WILDCARD.split(text)] for text in written}
        exact = {parts[0]: text for text, parts in parted.items() if len(parts) == 1}
        wild = {text: regex(*parts) for text, parts in parted.items() if len(parts) > 1}
        return cls(exact, wild, [*map(engine.quoted, exact)], [*map(engine.quoted, wild.values())])

    def fits(self, item: str) -> bool:
        return item in self.exact or any(re.match(each, item) for each in self.wild.values())


def escaped(name: str) -> str:
    """The pattern that only this name fits."""
    return name.replace("*", r"\*")


def regex(*parts: str) -> str:
    """Matches the parts with any text between them, on every engine."""
    escaped = ("".join("\\" * (c in string.punctuation) + c for c in part) for part in parts)
    return "^" + "(.|\r|\n)*".join(escaped) + "$"

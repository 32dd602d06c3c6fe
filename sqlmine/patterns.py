"""Items as users name them, with `*` for any text and `\\*` for a star."""

import re
import string
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from sqlmine.engines import Engine

_WILDCARD = re.compile(r"(?<!\\)\*")


@dataclass(frozen=True)
class Patterns:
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
        return cls(exact, wild, [*map(engine.sealed, exact)], [*map(engine.sealed, wild.values())])

    def fits(self, item: str) -> bool:
        return item in self.exact or any(re.match(each, item) for each in self.wild.values())


def escaped(name: str) -> str:
    """The pattern that only this name fits."""
    return name.replace("*", r"\*")


def regex(*parts: str) -> str:
    """Matches the parts with any text between them, on every engine."""
    escaped = ("".join("\\" * (c in string.punctuation) + c for c in part) for part in parts)
    return "^" + "(.|\r|\n)*".join(escaped) + "$"

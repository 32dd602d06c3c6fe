"""How options are declared, and read from keywords."""

from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any, Self

from sqlmine.errors import Error, list_names
from sqlmine.options.kinds import Kind


def option(kind: Kind, meaning: str, default: Any = None) -> Any:
    return field(default=default, metadata={"kind": kind, "meaning": meaning})


@dataclass(frozen=True)
class Declared:
    @classmethod
    def declared(cls) -> dict[str, Field[Any]]:
        return {option.name: option for option in fields(cls) if option.metadata}

    @classmethod
    def from_keywords(cls, keywords: Mapping[str, Any]) -> Self:
        """None means "not given", so that callers can pass optional settings straight on."""
        declared = cls.declared()
        for name in keywords.keys() - declared.keys():
            raise Error(f"There is no option {name!r}. Options: {list_names(declared, name)}.")
        given = {name: value for name, value in keywords.items() if value is not None}
        plain = {
            name: checked(name, declared[name].metadata["kind"], given[name]) for name in given
        }
        return cls(**cls._with_implied(plain))

    @classmethod
    def _with_implied(cls, given: dict[str, Any]) -> dict[str, Any]:
        return given


def checked(name: str, kind: Kind, value: Any) -> Any:
    plain = kind.read(value)
    if plain is None:
        raise Error(f"{name} must be {kind.wanted}, not {value!r}.")
    return plain

"""How an option is declared, and how options are read from keywords."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from enum import Flag, auto
from inspect import cleandoc
from typing import Any, ClassVar, Self, TypeVar

from sqlmine.errors import Error, list_names
from sqlmine.options.keywords import MineKeywords, meanings
from sqlmine.options.kinds import Kind

Function = TypeVar("Function", bound=Callable[..., Any])


class Trait(Flag):
    """What giving an option implies."""

    NONE = 0
    NEEDS_RULES = auto()
    NEEDS_THRESHOLD = auto()
    COMPILES = auto()  # It needs no look at the data, so a script can take it.
    DROPS_RULES = auto()  # A frequent and confident rule may be left out.
    STEERS = auto()  # The search may skip itemsets that no rule in the result uses.
    REREADS = auto()  # The transactions are read again after the search.
    INHERITED = auto()  # New transactions are read with the run's own value.
    COUNTS = auto()  # The same, but only to count them, as evaluate and explain do.
    PER_SOURCE = auto()  # The caller may give it anew for new transactions.
    SQL = auto()  # It may hold the user's own SQL.


@dataclass(frozen=True)
class Option:
    kind: Kind
    traits: Trait = Trait.NONE
    default: Any = None
    needs: str | None = None
    """Another option that must come with it."""
    layouts: tuple[str, ...] = ()
    """Those in which it means something, if not all."""

    def is_given(self, value: object) -> bool:
        return value is not None and (self.default is None or value != self.default)


def option(kind: Kind, traits: Trait = Trait.NONE, **details: Any) -> Any:
    declared = Option(kind, traits, **details)
    return field(default=declared.default, metadata={"option": declared})


@dataclass(frozen=True)
class OptionGroup:
    keywords: ClassVar[type] = MineKeywords
    """The same options for editors, with what each means."""

    @classmethod
    def meaning(cls, name: str) -> str:
        return meanings(cls.keywords.__name__)[name]

    @classmethod
    def documents(cls, trait: Trait = Trait.NONE) -> Callable[[Function], Function]:
        """Lists the options in a function's docstring, for `help` and notebooks."""

        def add(function: Function) -> Function:
            lines = (f"    {name}: {cls.meaning(name)}" for name in cls.declared(trait))
            function.__doc__ = "\n".join(
                [cleandoc(function.__doc__ or ""), "\nKeyword Args:", *lines]
            )
            return function

        return add

    @classmethod
    def declared(cls, trait: Trait = Trait.NONE) -> dict[str, Option]:
        """Every option, or those that have the trait."""
        options = {each.name: each.metadata["option"] for each in fields(cls) if each.metadata}
        return {name: each for name, each in options.items() if trait in each.traits}

    @classmethod
    def given_in(cls, values: Mapping[str, Any], trait: Trait = Trait.NONE) -> list[str]:
        """The names of those options that differ from their defaults."""
        return [
            name for name, each in cls.declared(trait).items() if each.is_given(values.get(name))
        ]

    def for_layout(self, layout: str) -> Self:
        """With the defaults that depend on how the source turned out to be laid out."""
        return self

    def given(self, trait: Trait = Trait.NONE) -> list[str]:
        return self.given_in(vars(self), trait)

    @classmethod
    def from_keywords(cls, keywords: Mapping[str, Any]) -> Self:
        """None means "not given", so that callers can pass optional settings straight on."""
        declared = cls.declared()
        for name in keywords.keys() - declared.keys():
            raise Error(f"There is no option {name!r}. Options: {list_names(declared, name)}.")
        given = {name: value for name, value in keywords.items() if value is not None}
        plain = {name: checked(name, declared[name].kind, value) for name, value in given.items()}
        return cls(**cls._with_implied(plain))

    @classmethod
    def _with_implied(cls, given: dict[str, Any]) -> dict[str, Any]:
        return given

    def __post_init__(self) -> None:
        declared, given = self.declared(), self.given()
        for name in given:
            if (needed := declared[name].needs) and needed not in given:
                raise Error(f"{name} needs {needed}.")


def checked(name: str, kind: Kind, value: Any) -> Any:
    plain = kind.read(value)
    if plain is None:
        raise Error(f"{name} must be {kind.wanted}, not {value!r}.")
    return plain

"""The options of a GUHA run, declared once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlmine.db import templates
from sqlmine.errors import Error
from sqlmine.options import Options
from sqlmine.options.declare import OptionGroup, option
from sqlmine.options.groups import Names
from sqlmine.options.keywords import GuhaKeywords
from sqlmine.options.kinds import COUNT, NAMES, NUMBER, PER_COLUMN, SIZE, one_of

CEDENTS = ("antecedent", "succedent", "condition")
QUANTIFIERS: Mapping[str, Mapping[str, Any]] = templates.macros(
    "methods/guha/quantifiers"
).quantifiers
SHARED = ("into", "separator", "where", "bins", "weight", "max_results")


def shared(name: str) -> Any:
    declared = Options.declared()[name]
    return option(declared.kind, default=declared.default)


@dataclass(frozen=True, kw_only=True)
class GuhaOptions(OptionGroup):
    keywords = GuhaKeywords

    into: str = shared("into")
    antecedent: Names | None = option(NAMES)
    succedent: Names | None = option(NAMES)
    condition: Names | None = option(NAMES)
    min_antecedent: int = option(COUNT, default=1)
    max_antecedent: int | None = option(COUNT)
    min_succedent: int = option(COUNT, default=1)
    max_succedent: int | None = option(COUNT)
    min_condition: int = option(SIZE, default=0)
    max_condition: int | None = option(COUNT)
    literals: Names | None = option(PER_COLUMN)
    negate: Names | None = option(NAMES)
    order: Names | None = option(PER_COLUMN)
    quantifier: str = option(one_of(*QUANTIFIERS), default="founded_implication")
    p: float | None = option(NUMBER)
    alpha: float | None = option(NUMBER)
    base: int | None = option(COUNT)
    separator: str | None = shared("separator")
    where: str | None = shared("where")
    bins: Names | None = shared("bins")
    weight: str | None = shared("weight")
    max_results: int = shared("max_results")

    def __post_init__(self) -> None:
        takes = QUANTIFIERS[self.quantifier]["takes"]
        for name in ("antecedent", "succedent", "base", *takes):
            if getattr(self, name) is None:
                raise Error(f"Give {name}. {self.meaning(name)}")
        for name in {"p", "alpha"} - {*takes}:
            if getattr(self, name) is not None:
                raise Error(f"{self.quantifier} takes {' and '.join(takes)}, not {name}.")
        is_share = self.quantifier != "above_average"
        if self.p is not None and (self.p < 0 or (is_share and self.p > 1)):
            limits = "from 0 to 1, such as 0.8 for 80%" if is_share else "0 or more"
            raise Error(f"For {self.quantifier}, p must be {limits}, not {self.p:g}.")
        if self.p == 0 and self.alpha is not None:
            raise Error(f"For {self.quantifier}, p must be above 0.")
        if self.alpha is not None and not 0 < self.alpha < 1:
            raise Error(f"alpha must be in (0, 1), such as 0.05, not {self.alpha:g}.")

    def as_attributes(self) -> Options:
        """The same as a run over the attributes, with `base` for its threshold."""
        columns = [name for cedent in CEDENTS for name in getattr(self, cedent) or ()]
        values = {name: getattr(self, name) for name in SHARED}
        different = tuple(dict.fromkeys(columns))
        return Options(layout="attributes", columns=different, min_count=self.base, **values)

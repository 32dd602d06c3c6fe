"""The options of a GUHA run, declared once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlmine import templates
from sqlmine.errors import Error
from sqlmine.options import Names, Options
from sqlmine.options.declared import Declared, option
from sqlmine.options.kinds import COUNT, NAMES, NUMBER, PER_COLUMN, SIZE, one_of

CEDENTS = ("antecedent", "succedent", "condition")
QUANTIFIERS: Mapping[str, Mapping[str, Any]] = templates.macros("assoc/quantifiers").quantifiers
SHARED = ("into", "separator", "where", "bins", "weight", "max_results")


def shared(name: str) -> Any:
    declared = Options.declared()[name]
    return option(declared.metadata["kind"], declared.metadata["meaning"], declared.default)


@dataclass(frozen=True, kw_only=True)
class GuhaOptions(Declared):
    into: str = shared("into")
    antecedent: Names | None = option(NAMES, "The columns that the left side may use.")
    succedent: Names | None = option(NAMES, "The columns that the right side may use.")
    condition: Names | None = option(NAMES, "The columns that may narrow the rows in question.")
    min_antecedent: int = option(COUNT, "The fewest literals on the left.", 1)
    max_antecedent: int | None = option(COUNT, "The most literals on the left.")
    min_succedent: int = option(COUNT, "The fewest literals on the right.", 1)
    max_succedent: int | None = option(COUNT, "The most literals on the right.")
    min_condition: int = option(SIZE, "The fewest literals in a condition.", 0)
    max_condition: int | None = option(COUNT, "The most literals in a condition.")
    literals: Names | None = option(
        PER_COLUMN, "A column's sets of categories, such as age=interval:1-3 or job=subset:2."
    )
    negate: Names | None = option(NAMES, "Columns whose literals are also tried negated.")
    order: Names | None = option(PER_COLUMN, "A column's categories in order: size=S,M,L.")
    quantifier: str = option(
        one_of(*QUANTIFIERS), "What makes a hypothesis hold.", "founded_implication"
    )
    p: float | None = option(NUMBER, "The quantifier's threshold.")
    alpha: float | None = option(NUMBER, "The level of a quantifier that is a test.")
    base: int | None = option(COUNT, "The least number of rows that hold both sides.")
    separator: str | None = shared("separator")
    where: str | None = shared("where")
    bins: Names | None = shared("bins")
    weight: str | None = shared("weight")
    max_results: int = shared("max_results")

    def __post_init__(self) -> None:
        takes = QUANTIFIERS[self.quantifier]["takes"]
        for name in ("antecedent", "succedent", "base", *takes):
            if getattr(self, name) is None:
                raise Error(f"Give {name}. {self.declared()[name].metadata['meaning']}")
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

    def for_reading(self) -> Options:
        """The same as a run over the attributes, with `base` for its threshold."""
        columns = [name for cedent in CEDENTS for name in getattr(self, cedent) or ()]
        return Options(
            layout="attributes",
            columns=tuple(dict.fromkeys(columns)),
            min_count=self.base,
            algorithm="eclat",
            rules=False,
            **{name: getattr(self, name) for name in SHARED},
        )

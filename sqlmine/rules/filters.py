"""Which confident rules are results."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Self

from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True)
class Rules:
    """Confident rules, and the filters that are left for sql/rules/selected.sql."""

    tables: list[Table]
    max_antecedent: int
    max_consequent: int
    min_lift: Fraction | None
    extras: list[str] = field(default_factory=list)
    """Columns that later steps have added."""

    def inputs(self, found: Found) -> dict[str, Any]:
        """What sql/rules/selected.sql reads."""
        return {
            "rules": self,
            "itemsets": found.itemsets,
            "segments": found.encoded.segments,
            "transactions": found.encoded.transactions,
        }

    def stored(self, work: Workspace, found: Found) -> Table:
        """Those that pass the filters, in one table."""
        return work.create("kept", "rules/kept", **self.inputs(found))

    def narrowed_to(self, table: Table, *extras: str) -> Self:
        return replace(self, tables=[table], extras=[*self.extras, *extras])


def simplest_fraction(number: float) -> Fraction:
    """The fraction that the user meant: 1.1 is 11/10, and 5/6 is 5/6."""
    for digits in range(19):
        fraction = Fraction(number).limit_denominator(10**digits)
        if float(fraction) == number:
            break
    return fraction

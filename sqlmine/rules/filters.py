"""Which confident rules are results."""

from dataclasses import dataclass
from fractions import Fraction

from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True)
class Rules:
    """Confident rules, and the filters that are left for sql/rules/selected.sql."""

    tables: list[Table]
    max_antecedent: int = 0
    max_consequent: int = 0
    min_lift: Fraction | None = None
    only_positive: bool = False
    floors: Table | None = None
    """The leverage that each segment's best rules are known to reach."""
    listed: Table | None = None
    antecedents: Table | None = None
    consequents: Table | None = None
    """The itemsets that may be split, and that may stand on each side. None is all."""
    is_final: bool = False
    """Whether there is one table, and no filter is left."""

    def stored(self, work: Workspace, found: Found) -> Table:
        """Those that pass the filters, in one table."""
        kept = work.create("kept", "rules/kept", rules=self, **found.lookup)
        work.drop(*(table for table in self.tables if table is not found.basis))
        return kept


def simplest_fraction(number: float) -> Fraction:
    """The fraction that the user meant: 1.1 is 11/10, and 5/6 is 5/6."""
    for digits in range(19):
        fraction = Fraction(number).limit_denominator(10**digits)
        if float(fraction) == number:
            break
    return fraction

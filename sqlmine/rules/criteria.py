"""What decides which rules are results: the options, and the tables that they come to."""

from dataclasses import dataclass, field

from sqlmine.db import Table
from sqlmine.options.groups import RuleOptions
from sqlmine.rules.constraints import Constraints
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.search import Limits
from sqlmine.search.strata import Strata


@dataclass(frozen=True, eq=False)
class KnownRules(Table):
    """A row per known rule and item."""

    has_same_items: bool = False
    """Whether those have the type of the run's own."""
    by: dict[str, bool] = field(default_factory=dict)
    """The same for each segment column that the rules have. Without any they hold anywhere."""


@dataclass(frozen=True)
class Criteria:
    options: RuleOptions
    measures: list[str]
    """Those after the standard ones."""
    max_length: int | None
    limits: Limits
    has_context: bool
    constraints: Constraints
    critical_values: CriticalValues | None
    """For the layered test."""
    known: KnownRules | None
    strata: Strata
    groups: Table | None
    """Under `across`, each name's groups."""

    @property
    def drops_redundant(self) -> bool:
        return self.options.prune_redundant or self.known is not None

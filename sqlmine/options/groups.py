"""How each option is checked and what it implies, in a group for each stage."""

from dataclasses import dataclass
from typing import Any

from sqlmine.errors import Error
from sqlmine.options import kinds
from sqlmine.options.bins import binnings
from sqlmine.options.declare import OptionGroup, Trait, option
from sqlmine.options.keywords import FindKeywords
from sqlmine.options.kinds import COUNT, ITEMS, NAMES, NUMBER, SWITCH, TABLE, TEXT, one_of

Names = tuple[str, ...]

WIDE_LAYOUTS = ("onehot", "attributes")
TABLE_LAYOUTS = ("long", "list", *WIDE_LAYOUTS)
DEFAULT_MAX_RESULTS = 20_000_000

COMPILES, INHERITED, PER_SOURCE = Trait.COMPILES, Trait.INHERITED, Trait.PER_SOURCE
DROPS_RULES = Trait.DROPS_RULES | Trait.NEEDS_RULES


@dataclass(frozen=True, kw_only=True)
class ReadOptions(OptionGroup):
    """How the source's rows become transactions."""

    layout: str | None = option(
        one_of("long", "basket", "list", *WIDE_LAYOUTS), COMPILES | PER_SOURCE
    )
    transaction: Names | None = option(NAMES, COMPILES | PER_SOURCE, layouts=TABLE_LAYOUTS)
    item: str | None = option(TEXT, COMPILES | PER_SOURCE, layouts=("long", "list"))
    label: str | None = option(TEXT, COMPILES, layouts=("long",))
    columns: Names | None = option(NAMES, layouts=WIDE_LAYOUTS)
    ignore: Names | None = option(NAMES, layouts=WIDE_LAYOUTS)
    bins: Names | None = option(kinds.PER_COLUMN, layouts=("attributes",))
    separator: str | None = option(TEXT, PER_SOURCE)
    where: str | None = option(TEXT, COMPILES | PER_SOURCE | Trait.SQL)
    max_transaction_size: int | None = option(COUNT, COMPILES | Trait.COUNTS)
    time: str | None = option(
        TEXT, COMPILES | INHERITED | PER_SOURCE, needs="session_gap", layouts=TABLE_LAYOUTS
    )
    session_gap: float | None = option(
        kinds.DURATION, COMPILES | Trait.REREADS | INHERITED | PER_SOURCE, needs="time"
    )
    taxonomy: Any = option(TABLE)
    level: Names | None = option(NAMES, needs="taxonomy")
    by: Names | None = option(NAMES, COMPILES | INHERITED | Trait.SQL, layouts=TABLE_LAYOUTS)
    weight: str | None = option(
        TEXT, COMPILES | Trait.COUNTS | PER_SOURCE | Trait.SQL, layouts=TABLE_LAYOUTS
    )
    customer: str | None = option(
        TEXT, COMPILES | Trait.REREADS | PER_SOURCE | Trait.SQL, layouts=TABLE_LAYOUTS
    )
    value: str | None = option(
        TEXT, COMPILES | Trait.NEEDS_RULES | Trait.REREADS | Trait.SQL, layouts=("long",)
    )
    context: str | None = option(
        TEXT,
        DROPS_RULES | Trait.NEEDS_THRESHOLD | INHERITED | Trait.SQL,
        needs="normal_range",
        layouts=TABLE_LAYOUTS,
    )
    normal_range: tuple[float, float] | None = option(kinds.RANGE, INHERITED, needs="context")

    def __post_init__(self) -> None:
        binnings(self.bins or ())
        super().__post_init__()
        if self.layout:
            self.require_layout(self.layout)

    @property
    def has_customers(self) -> bool:
        return self.customer is not None or self.session_gap is not None

    def require_layout(self, layout: str) -> None:
        declared = self.declared()
        for name in self.given():
            if (layouts := declared[name].layouts) and layout not in layouts:
                raise Error(
                    f"{name} has no meaning in the {layout} layout. "
                    f"Leave it out, or give a layout that takes it: {', '.join(layouts)}."
                )


@dataclass(frozen=True, kw_only=True)
class SupportOptions(OptionGroup):
    """What counts as frequent."""

    min_support: float | None = option(NUMBER, COMPILES)
    min_count: int | None = option(COUNT, COMPILES)
    min_transactions: int | None = option(COUNT, COMPILES)


@dataclass(frozen=True, kw_only=True)
class SearchOptions(OptionGroup):
    """Which itemsets are sought, and how."""

    max_length: int | None = option(COUNT, COMPILES)
    algorithm: str = option(
        one_of("auto", "apriori", "eclat", "fpgrowth", "nodeset"), COMPILES, default="auto"
    )
    itemsets: str = option(
        one_of("all", "closed", "maximal", "generators", "self_sufficient"),
        Trait.NEEDS_THRESHOLD | Trait.REREADS,
        default="all",
    )
    max_results: int = option(COUNT, default=DEFAULT_MAX_RESULTS)


@dataclass(frozen=True, kw_only=True)
class ItemOptions(OptionGroup):
    """Constraints on the items of a rule."""

    antecedent: Names | None = option(ITEMS, DROPS_RULES | Trait.STEERS)
    consequent: Names | None = option(ITEMS, DROPS_RULES | Trait.STEERS)
    require: Names | None = option(ITEMS, Trait.DROPS_RULES | Trait.STEERS)
    exclude: Names | None = option(ITEMS)


@dataclass(frozen=True, kw_only=True)
class RuleOptions(OptionGroup):
    """Which rules are kept, and how they are measured."""

    rules: bool = option(SWITCH, COMPILES | Trait.NEEDS_THRESHOLD, default=True)
    min_confidence: float | None = option(NUMBER, COMPILES)
    min_lift: float | None = option(NUMBER, COMPILES)
    min_customers: int | None = option(COUNT, COMPILES | DROPS_RULES)
    max_antecedent: int | None = option(COUNT, COMPILES)
    max_consequent: int | None = option(COUNT, COMPILES)
    top: int | None = option(COUNT, DROPS_RULES | Trait.STEERS | Trait.REREADS)
    top_per_item: int | None = option(COUNT, DROPS_RULES | Trait.REREADS)
    rank_by: str | None = option(TEXT)
    across: str | None = option(TEXT, DROPS_RULES | Trait.STEERS, needs="taxonomy")
    measures: Names | None = option(NAMES, COMPILES)
    significance: float | None = option(NUMBER, Trait.DROPS_RULES | Trait.REREADS)
    holdout: bool = option(
        SWITCH,
        Trait.NEEDS_RULES | Trait.NEEDS_THRESHOLD | Trait.STEERS | Trait.REREADS,
        default=False,
        needs="significance",
    )
    prune_redundant: bool = option(SWITCH, COMPILES | DROPS_RULES, default=False)
    known: Any = option(TABLE, DROPS_RULES)
    negative: bool = option(
        SWITCH, Trait.NEEDS_RULES | Trait.NEEDS_THRESHOLD | Trait.REREADS, default=False
    )
    compare: bool = option(SWITCH, Trait.NEEDS_RULES | Trait.REREADS, default=False, needs="by")
    bundles: bool | None = option(SWITCH, Trait.REREADS)

    @property
    def ranking(self) -> str:
        return self.rank_by or ("smoothed_confidence" if self.top_per_item else "leverage")


@dataclass(frozen=True, kw_only=True)
class StoreOptions(OptionGroup):
    """Where the results go."""

    into: str = option(TEXT, COMPILES, default="sqlmine")


@dataclass(frozen=True, kw_only=True)
class Filters(OptionGroup):
    """Those of `find`, which filters a stored run's rules."""

    keywords = FindKeywords

    item: Names | None = option(ITEMS)
    antecedent: Names | None = option(ITEMS)
    consequent: Names | None = option(ITEMS)
    min_support: float | None = option(NUMBER)
    min_confidence: float | None = option(NUMBER)
    min_lift: float | None = option(NUMBER)
    where: str | None = option(TEXT)
    sort: str | None = option(TEXT)
    limit: int | None = option(kinds.SIZE)

"""Every option of a run, declared once. The flags and the reference page follow from here."""

from dataclasses import dataclass
from typing import Any

from sqlmine.measures import ALL, catalogue, measure_names, optional_measures
from sqlmine.options.conflicts import refuse_conflicts
from sqlmine.options.declared import Declared, option
from sqlmine.options.kinds import (
    COUNT,
    DURATION,
    ITEMS,
    NAMES,
    NUMBER,
    PER_COLUMN,
    RANGE,
    SWITCH,
    TABLE,
    TEXT,
    one_of,
)

DEFAULT_MAX_RESULTS = 20_000_000
FIRST_LOOK = {"top": 1000, "max_length": 3, "significance": 0.05, "is_first_look": True}
# Under these, the tables of items, itemsets and pairs hold only what the rules use.
STEERING = ("top", "holdout", "antecedent", "consequent", "require")

Names = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Options(Declared):
    into: str = option(TEXT, "Prefix of the result tables, with an optional schema.", "sqlmine")

    layout: str | None = option(
        one_of("long", "basket", "list", "onehot", "attributes"),
        "How the source holds transactions. It is inferred where only one reading makes sense.",
    )
    transaction: Names | None = option(NAMES, "The columns that identify a transaction.")
    item: str | None = option(TEXT, "The column that holds the item, or the list of items.")
    label: str | None = option(TEXT, "A column of names to show for coded items.")
    columns: Names | None = option(NAMES, "In a wide layout, the columns to mine.")
    ignore: Names | None = option(NAMES, "In a wide layout, the columns to skip.")
    bins: Names | None = option(
        PER_COLUMN, "How attributes' numbers are binned: 5, width:5, age=18,65 or zip=none."
    )
    separator: str | None = option(TEXT, "The character between the values of a text file.")
    where: str | None = option(TEXT, "A SQL filter on the source's rows.")
    max_transaction_size: int | None = option(
        COUNT, "Leave out transactions with more distinct items than this."
    )
    time: str | None = option(TEXT, "The column that says when each event happened.")
    session_gap: float | None = option(
        DURATION, "A longer pause than this, such as 30m, starts a new transaction."
    )
    taxonomy: Any = option(TABLE, "A table of items and their groups, finest first.")
    level: Names | None = option(NAMES, "The taxonomy's columns to mine at, if not all.")
    by: Names | None = option(NAMES, "Columns whose values are each mined on their own.")
    min_transactions: int | None = option(COUNT, "Skip segments with fewer transactions.")
    weight: str | None = option(
        TEXT, "A column or expression: the whole number of times that a transaction counts."
    )
    value: str | None = option(TEXT, "A column or expression: a line's amount, to total per rule.")

    min_support: float | None = option(
        NUMBER, "The least share of transactions that hold an itemset, in (0, 1]."
    )
    min_count: int | None = option(COUNT, "The least number of transactions that hold an itemset.")
    min_confidence: float | None = option(NUMBER, "The least confidence of a rule, in [0, 1].")
    min_lift: float | None = option(NUMBER, "The least lift of a rule.")
    max_length: int | None = option(COUNT, "The most items in an itemset, and so in a rule.")
    max_antecedent: int | None = option(COUNT, "The most items on the left of a rule.")
    max_consequent: int | None = option(COUNT, "The most items on the right of a rule.")
    algorithm: str = option(
        one_of("auto", "apriori", "eclat", "fpgrowth", "nodeset"),
        "How to count. The choice never changes the result.",
        "auto",
    )
    rules: bool = option(SWITCH, "Derive rules. Without them a run stops after the itemsets.", True)
    itemsets: str = option(
        one_of("all", "closed", "maximal", "generators", "self_sufficient"),
        "The itemsets to list, and to make rules from.",
        "all",
    )
    antecedent: Names | None = option(ITEMS, "The items allowed on the left. * is a wildcard.")
    consequent: Names | None = option(ITEMS, "The items allowed on the right, such as Survived=*.")
    require: Names | None = option(ITEMS, "Every rule holds at least one of these items.")
    exclude: Names | None = option(ITEMS, "No rule holds any of these items.")
    top: int | None = option(COUNT, "Only the best N rules of positive leverage, in each segment.")
    rank_by: str | None = option(TEXT, "The measure that top goes by, if not leverage.")
    measures: Names | None = option(NAMES, "More measure columns, by name, or all.")
    significance: float | None = option(
        NUMBER, "Only productive rules, at this family-wise error rate, such as 0.05."
    )
    holdout: bool = option(
        SWITCH, "Test significance on half of the transactions, after mining the others.", False
    )
    prune_redundant: bool = option(SWITCH, "Drop rules that a simpler rule matches.", False)
    known: Any = option(TABLE, "Rules to leave out, with those that add nothing to them.")
    negative: bool = option(SWITCH, "Also find rules X => NOT y.", False)
    context: str | None = option(
        TEXT, "A numeric column, such as temperature, by which support is adjusted."
    )
    normal_range: tuple[float, float] | None = option(RANGE, "The context's usual range: 10,25.")
    max_results: int = option(
        COUNT, "Fail rather than produce more itemsets, or more rules.", DEFAULT_MAX_RESULTS
    )

    is_first_look: bool = False

    @classmethod
    def _with_implied(cls, given: dict[str, Any]) -> dict[str, Any]:
        if not given.keys() & {"min_support", "min_count", "top"}:
            given = FIRST_LOOK | given
        if "significance" in given:
            given.setdefault("max_consequent", 1)
        return given | {"negative": True} if "context" in given else given

    def __post_init__(self) -> None:
        refuse_conflicts(self)

    @property
    def ranking(self) -> str:
        return self.rank_by or "leverage"

    @property
    def extra_measures(self) -> list[str]:
        """The rules' columns after the standard ones."""
        optional = optional_measures([*(self.measures or ()), self.ranking])
        return [*(catalogue("valued") if self.value else ()), *optional]

    @property
    def wants_itemset_strength(self) -> bool:
        return bool(measure_names(self.measures or ()) & {ALL, "collective_strength"})

    @property
    def compares_simpler_rules(self) -> bool:
        is_wanted = self.prune_redundant or self.known is not None
        return is_wanted or "improvement" in self.extra_measures

    @property
    def has_floor(self) -> bool:
        """Whether the best rules so far can bound the search."""
        is_plain = self.itemsets == "all" and not (self.holdout or self.negative)
        return bool(self.top) and self.ranking in ("leverage", "support") and is_plain

    @property
    def is_steered(self) -> bool:
        """Whether the search may skip itemsets that no rule in the result uses."""
        return any(getattr(self, name) for name in STEERING)

    @property
    def lists_all(self) -> bool:
        return self.itemsets == "all" and not self.is_steered

    @property
    def narrows_rules(self) -> bool:
        """Whether a confident rule that is frequent may yet be dropped, other than by its lift."""
        is_compared = self.prune_redundant or self.known is not None
        return not self.lists_all or is_compared or bool(self.significance or self.context)

    @property
    def reads_twice(self) -> bool:
        """Whether the transactions may be needed again after a search of any size."""
        return (
            bool(self.value or self.top or self.holdout or self.negative) or self.itemsets != "all"
        )

    @property
    def working_room(self) -> int:
        """The most itemsets or rules that may be held on the way to fewer results."""
        return max(self.max_results, DEFAULT_MAX_RESULTS)

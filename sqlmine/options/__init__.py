"""Every option of a run, declared once. The flags and the reference page follow from here."""

from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any, Self

from sqlmine.errors import Error, list_names
from sqlmine.options.conflicts import refuse_conflicts
from sqlmine.options.kinds import (
    BINS,
    COUNT,
    DURATION,
    NAMES,
    NUMBER,
    SWITCH,
    TABLE,
    TEXT,
    Kind,
    one_of,
)

DEFAULT_MAX_RESULTS = 20_000_000

Names = tuple[str, ...]


def option(kind: Kind, meaning: str, default: Any = None) -> Any:
    return field(default=default, metadata={"kind": kind, "meaning": meaning})


@dataclass(frozen=True, kw_only=True)
class Options:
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
        BINS, "How attributes' numbers are binned: 5, width:5, age=18,65 or zip=none."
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
        one_of("auto", "apriori", "eclat", "fpgrowth"),
        "How to count. The choice never changes the result.",
        "auto",
    )
    rules: bool = option(SWITCH, "Derive rules. Without them a run stops after the itemsets.", True)
    max_results: int = option(
        COUNT, "Fail rather than produce more itemsets, or more rules.", DEFAULT_MAX_RESULTS
    )

    @classmethod
    def from_keywords(cls, keywords: Mapping[str, Any]) -> Self:
        """None means "not given", so that callers can pass optional settings straight on."""
        declared = {option.name: option for option in fields(cls)}
        for name in keywords.keys() - declared.keys():
            raise Error(f"There is no option {name!r}. Options: {list_names(declared, name)}.")
        given = {name: value for name, value in keywords.items() if value is not None}
        return cls(**{name: _checked(declared[name], value) for name, value in given.items()})

    def __post_init__(self) -> None:
        refuse_conflicts(self)

    @property
    def reads_twice(self) -> bool:
        """Whether the transactions are needed again once the search is over."""
        return bool(self.value)


def _checked(option: Field[Any], value: Any) -> Any:
    kind = option.metadata["kind"]
    plain = kind.read(value)
    if plain is None:
        raise Error(f"{option.name} must be {kind.wanted}, not {value!r}.")
    return plain

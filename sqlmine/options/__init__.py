"""All of a run's options as one frozen value, checked against each other."""

from dataclasses import dataclass, replace
from typing import Any, Self

from sqlmine.errors import Error, list_names
from sqlmine.options.declare import Trait
from sqlmine.options.groups import (
    ItemOptions,
    ReadOptions,
    RuleOptions,
    SearchOptions,
    StoreOptions,
    SupportOptions,
)
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.options.measures import ALL, catalogue, every_measure, measure_names, optional_measures

__all__ = ["FIRST_LOOK", "Options", "ReadOptions", "Trait"]

FIRST_LOOK = {"top": 1000, "rank_by": "excess_count", "max_length": 3, "significance": 0.05}
# The best rules so far bound the search for these measures, so they need no threshold.
BOUNDED_MEASURES = ("leverage", "support", "excess_count")


@dataclass(frozen=True, kw_only=True)
class Options(RuleOptions, ItemOptions, SearchOptions, SupportOptions, ReadOptions, StoreOptions):
    is_first_look: bool = False

    @classmethod
    def _with_implied(cls, given: dict[str, Any]) -> dict[str, Any]:
        if not given.keys() & {"min_support", "min_count", "top", "top_per_item"}:
            given = FIRST_LOOK | given | {"is_first_look": True}
        if "top_per_item" in given:
            given = {"max_length": 2, "max_consequent": 1} | given
        if "significance" in given:
            given.setdefault("max_consequent", 1)
        return {"negative": True} | given if "context" in given else given

    def __post_init__(self) -> None:
        _refuse_out_of_range(self)
        super().__post_init__()
        if self.min_transactions and not (self.by or self.context):
            raise Error("min_transactions needs by.")
        if self.rank_by and not (self.top or self.top_per_item):
            raise Error("rank_by needs top, or top_per_item.")
        if self.top_per_item:
            _refuse_beside_top_per_item(self)
        if self.min_customers and not self.has_customers:
            raise Error("min_customers needs customer: the column that says who bought.")
        if self.context and (self.itemsets != "all" or self.holdout):
            raise Error("context cannot go with holdout, nor with itemsets other than all.")
        _refuse_unknown_measures(self)
        if not (self.min_support or self.min_count):
            _refuse_without_threshold(self)
        for name in () if self.rules else self.given(Trait.NEEDS_RULES):
            raise Error(f"{name} is about rules, so it cannot go with rules=False.")
        _refuse_unsound_tests(self)

    @property
    def extra_measures(self) -> list[str]:
        """The rules' columns after the standard ones."""
        asked = measure_names([*(self.measures or ()), self.ranking])
        is_sized = self.significance or asked & catalogue("sized").keys()
        return [
            *(catalogue("valued") if self.value else ()),
            *optional_measures(asked),
            *(catalogue("sized") if is_sized else ()),
            *(catalogue("customers") if self.has_customers else ()),
            *(catalogue("per_item") if self.top_per_item else ()),
        ]

    def for_layout(self, layout: str) -> Self:
        """A first look groups items, unless they are attributes or it is after certain rules."""
        if self.bundles is not None or not self.is_first_look:
            return self
        is_aimed = {*self.given(Trait.STEERS)} - {"top"} or self.max_length == 1
        return replace(self, bundles=layout != "attributes" and not is_aimed)

    @property
    def rereads(self) -> bool:
        """Whether the transactions are read again after the search."""
        return bool(self.given(Trait.REREADS) or catalogue("sized").keys() & self.extra_measures)

    @property
    def wants_itemset_strength(self) -> bool:
        return bool(measure_names(self.measures or ()) & {ALL, "collective_strength"})

    @property
    def has_floor(self) -> bool:
        """Whether the best rules so far can bound the search."""
        is_plain = self.itemsets == "all" and not (self.holdout or self.negative or self.bundles)
        return bool(self.top) and self.ranking in BOUNDED_MEASURES and is_plain

    @property
    def lists_all(self) -> bool:
        """Whether every frequent itemset is a result."""
        return self.itemsets == "all" and not self.given(Trait.STEERS)


def _refuse_beside_top_per_item(options: Options) -> None:
    clashes = {
        "top": options.top,
        "holdout": options.holdout,
        "context": options.context,
        "negative": options.negative,
        "bundles": options.bundles,
        f"itemsets={options.itemsets}": options.itemsets != "all",
        f"max_length={options.max_length}": options.max_length != 2,
    }
    for name in filter(clashes.get, clashes):
        raise Error(f"top_per_item keeps only each item's best pairs, so it cannot go with {name}.")


def _refuse_without_threshold(options: Options) -> None:
    names = options.given(Trait.NEEDS_THRESHOLD)
    if options.top and not options.is_first_look:
        names += ["rank_by"] * (options.ranking not in BOUNDED_MEASURES)
        names += ["bundles"] * bool(options.bundles)
    for name in names:
        setting = f"={getattr(options, name)}" * (name in ("rules", "itemsets", "rank_by"))
        raise Error(
            f"{name}{setting} needs a threshold: min_support (a share of transactions, such as "
            "0.01) or min_count (a number of them)."
        )


def _refuse_unknown_measures(options: Options) -> None:
    if options.ranking not in every_measure():
        raise Error(
            f"There is no measure {options.ranking!r} for rank_by. "
            f"Measures: {list_names(every_measure(), options.ranking)}."
        )
    names = measure_names([*(options.measures or ()), options.ranking])
    optional_measures(names)
    for name in () if options.value else names & catalogue("valued").keys():
        raise Error(f"{name} needs value: a column of amounts, such as revenue.")
    for name in () if options.has_customers else names & catalogue("customers").keys():
        raise Error(f"{name} needs customer: the column that says who bought.")
    for name in () if options.top_per_item else names & catalogue("per_item").keys():
        raise Error(f"{name} needs top_per_item.")
    for name in names & catalogue("covering").keys():
        raise Error(f"{name} comes only with a first look at an outcome, and cannot be asked for.")


def _refuse_unsound_tests(options: Options) -> None:
    is_sufficient = options.itemsets == "self_sufficient"
    if is_sufficient and not options.significance:
        raise Error("itemsets=self_sufficient needs significance, such as 0.05.")
    if not options.significance:
        return
    if not (options.rules or is_sufficient):
        raise Error("With rules=False, significance needs itemsets=self_sufficient.")
    if options.max_consequent != 1:
        tester = "A first look, with no threshold," if options.is_first_look else "significance"
        raise Error(f"{tester} tests one-item consequents, so max_consequent must be 1.")
    if options.negative and (options.max_antecedent or 1) > 1:
        raise Error("significance tests negative rules of one item, so max_antecedent must be 1.")
    clashes = {
        "weight": options.weight,
        "negative": options.negative,
        f"itemsets={options.itemsets}": options.itemsets != "all",
    }
    for name in filter(clashes.get, clashes) if options.holdout else ():
        raise Error(f"holdout cannot go with {name}. Without holdout, significance can.")


def _refuse_out_of_range(options: Options) -> None:
    if options.significance is not None and not 0 < options.significance < 1:
        raise Error(
            f"significance is an error rate in (0, 1), such as 0.05, not {options.significance:g}."
        )
    if options.min_support is not None and not 0 < options.min_support <= 1:
        raise Error(
            f"min_support is a share in (0, 1], such as 0.01 for 1%, not {options.min_support:g}. "
            "For a number of transactions, use min_count."
        )
    if options.min_confidence is not None and not 0 <= options.min_confidence <= 1:
        raise Error(
            f"min_confidence is a share in [0, 1], such as 0.8 for 80%, "
            f"not {options.min_confidence:g}."
        )
    if options.min_lift is not None and not 0 <= options.min_lift <= LARGEST_NUMBER:
        raise Error(f"min_lift must be from 0 to 10^15, not {options.min_lift:g}.")

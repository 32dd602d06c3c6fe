"""Refuses values that are out of range, and options that cannot work together."""

from typing import TYPE_CHECKING

from sqlmine.errors import Error, list_names
from sqlmine.measures import catalogue, every_measure, measure_names, optional_measures
from sqlmine.options.bins import binnings
from sqlmine.options.kinds import LARGEST_NUMBER

if TYPE_CHECKING:
    from sqlmine.options import Options

NEEDS = {
    "level": "taxonomy",
    "time": "session_gap",
    "session_gap": "time",
    "context": "normal_range",
    "normal_range": "context",
    "rank_by": "top",
    "holdout": "significance",
}
NEED_RULES = (
    "context",
    "value",
    "antecedent",
    "consequent",
    "prune_redundant",
    "known",
    "negative",
    "holdout",
    "top",
)
# The layouts in which an option means something.
LAYOUTS_OF = {
    "transaction": ("long", "list", "onehot", "attributes"),
    "item": ("long", "list"),
    "label": ("long",),
    "value": ("long",),
    "columns": ("onehot", "attributes"),
    "ignore": ("onehot", "attributes"),
    "bins": ("attributes",),
    "by": ("long", "list", "onehot", "attributes"),
    "context": ("long", "list", "onehot", "attributes"),
    "weight": ("long", "list", "onehot", "attributes"),
    "time": ("long", "list", "onehot", "attributes"),
}


def refuse_conflicts(options: "Options") -> None:
    _refuse_out_of_range(options)
    binnings(options.bins or ())
    for name, needed in NEEDS.items():
        if _is_given(options, name) and not _is_given(options, needed):
            raise Error(f"{name} needs {needed}.")
    if options.min_transactions and not (options.by or options.context):
        raise Error("min_transactions needs by.")
    if options.context and (options.itemsets != "all" or options.holdout):
        raise Error("context cannot go with holdout, nor with itemsets other than all.")
    if options.layout:
        refuse_for_layout(options, options.layout)
    _refuse_without_threshold(options)
    for name in () if options.rules else NEED_RULES:
        if _is_given(options, name):
            raise Error(f"{name} is about rules, so it cannot go with rules=False.")
    _refuse_measures(options)
    _refuse_tests(options)


def _is_given(options: "Options", name: str) -> bool:
    value = getattr(options, name)
    return value is not None and value is not False


def _refuse_without_threshold(options: "Options") -> None:
    if options.min_support or options.min_count:
        return
    needy = {
        "rules=False": not options.rules,
        f"itemsets={options.itemsets}": options.itemsets != "all",
        "context": options.context,
        "negative": options.negative,
        "holdout": options.holdout,
        f"rank_by={options.ranking}": options.ranking not in ("leverage", "support"),
    }
    optional_measures([options.ranking])
    for name in filter(needy.get, needy):
        raise Error(
            f"{name} needs a threshold: min_support (a share of transactions, such as 0.01) "
            "or min_count (a number of them)."
        )


def _refuse_measures(options: "Options") -> None:
    if options.ranking not in every_measure():
        raise Error(
            f"There is no measure {options.ranking!r} for rank_by. "
            f"Measures: {list_names(every_measure(), options.ranking)}."
        )
    names = measure_names([*(options.measures or ()), options.ranking])
    optional_measures(names)
    for name in () if options.value else names & catalogue("valued").keys():
        raise Error(f"{name} needs value: a column of amounts, such as revenue.")


def _refuse_tests(options: "Options") -> None:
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


def refuse_for_layout(options: "Options", layout: str) -> None:
    for name, layouts in LAYOUTS_OF.items():
        if getattr(options, name) and layout not in layouts:
            raise Error(
                f"{name} has no meaning in the {layout} layout. "
                f"Leave it out, or give a layout that takes it: {', '.join(layouts)}."
            )


def _refuse_out_of_range(options: "Options") -> None:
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

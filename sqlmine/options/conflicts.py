"""Refuses values that are out of range, and options that cannot work together."""

from typing import TYPE_CHECKING

from sqlmine.errors import Error
from sqlmine.options.bins import binnings
from sqlmine.options.kinds import LARGEST_NUMBER

if TYPE_CHECKING:
    from sqlmine.options import Options

NEEDS = {
    "min_transactions": "by",
    "level": "taxonomy",
    "time": "session_gap",
    "session_gap": "time",
}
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
    "weight": ("long", "list", "onehot", "attributes"),
    "time": ("long", "list", "onehot", "attributes"),
}


def refuse_conflicts(options: "Options") -> None:
    _refuse_out_of_range(options)
    binnings(options.bins or ())
    for name, needed in NEEDS.items():
        if getattr(options, name) is not None and getattr(options, needed) is None:
            raise Error(f"{name} needs {needed}.")
    if options.layout:
        refuse_for_layout(options, options.layout)
    if options.value and not options.rules:
        raise Error("value is totalled for each rule, so it cannot go with rules=False.")


def refuse_for_layout(options: "Options", layout: str) -> None:
    for name, layouts in LAYOUTS_OF.items():
        if getattr(options, name) and layout not in layouts:
            raise Error(
                f"{name} has no meaning in the {layout} layout. "
                f"Leave it out, or give a layout that takes it: {', '.join(layouts)}."
            )


def _refuse_out_of_range(options: "Options") -> None:
    if options.min_support is None and options.min_count is None:
        raise Error(
            "Give a threshold: min_support (a share of transactions, such as 0.01) "
            "or min_count (a number of them)."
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

"""The result tables, declared once. Each is written from the template of its name in sql/store/."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sqlmine.db import Name
from sqlmine.errors import Error
from sqlmine.options.measures import every_measure
from sqlmine.store.summary import FORMAT_VERSION

StoredOptions = Mapping[str, Any]


@dataclass(frozen=True)
class TableSpec:
    count_column: str
    """The column of `_run` that counts its rows."""
    item_columns: tuple[str, ...]
    """Those that hold the user's own values."""
    other_columns: tuple[str, ...] = ()
    """The rest, but for measures and segment columns."""
    is_written: Callable[[StoredOptions], object] = lambda options: True
    template: str | None = None
    since: int = 1
    """The format version that brought it."""


SIDES = ("antecedent", "consequent")
COUNTS = ("support_count", "antecedent_count", "consequent_count")
RULE_TABLES = {
    "items": TableSpec("item_count", ("item", "code")),
    "itemsets": TableSpec("itemset_count", ("items",), ("size",)),
    "pairs": TableSpec("pair_count", ("item_a", "item_b")),
    "rules": TableSpec("rule_count", SIDES, (*COUNTS, "context_value", "adjusted_support")),
    "negative_rules": TableSpec(
        "negative_rule_count",
        SIDES,
        ("together_count", "expected_count"),
        lambda o: o["negative"],
        "rules",
    ),
    "segments": TableSpec(
        "segment_count",
        (),
        ("transactions", "min_count", "status", "delta"),
        lambda o: o["by"] or o["context"],
    ),
    "names": TableSpec("name_count", ("code", "item"), (), lambda o: o["label"] or o["taxonomy"]),
    "tentative_rules": TableSpec(
        "tentative_rule_count", SIDES, (), lambda o: o["is_first_look"], "rules", since=2
    ),
    "bundles": TableSpec("bundle_count", ("items",), ("bundle",), lambda o: o["bundles"], since=2),
    "contrasts": TableSpec(
        "contrast_count",
        SIDES,
        ("other_support_count", "other_antecedent_count", "other_confidence", "other_lift"),
        lambda o: o["compare"],
        since=2,
    ),
}
GUHA_TABLES = {
    "hypotheses": TableSpec("hypothesis_count", ("antecedent", "succedent", "condition"))
}
RUN_TABLES = RULE_TABLES | GUHA_TABLES
NEW_MEASURES = (
    "new_support_count",
    "new_antecedent_count",
    "new_support",
    "new_confidence",
    "new_lift",
)
# Written by a use of the run, and not counted in `_run`.
DERIVED_TABLES = {
    "recommendations": TableSpec(
        "",
        ("transaction_id", "item", "antecedent", "code"),
        ("rank", "visit", "is_fallback", "run_id"),
    ),
    "evaluation": TableSpec("", SIDES, NEW_MEASURES),
}
TABLES = RUN_TABLES | DERIVED_TABLES


def table_name(into: Name, kind: str) -> Name:
    return into.suffixed(f"_{kind}")


def kinds_of(options: StoredOptions, version: int = FORMAT_VERSION) -> list[str]:
    """The tables beside `_run` that a run with these options writes."""
    tables = GUHA_TABLES if "quantifier" in options else RULE_TABLES
    return [
        kind for kind, own in tables.items() if own.since <= version and own.is_written(options)
    ]


def refuse_clashes(segment_columns: list[str]) -> None:
    tables = (RULE_TABLES | DERIVED_TABLES).values()
    taken = {
        *every_measure(),
        *(c for each in tables for c in each.item_columns + each.other_columns),
    }
    lowered = [name.lower() for name in segment_columns]
    for name in segment_columns:
        if name.lower() in taken or lowered.count(name.lower()) > 1:
            raise Error(
                f"The results have another column {name!r}. "
                f"Rename it, as in by={name + ' AS segment_' + name!r}."
            )

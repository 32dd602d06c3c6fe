"""The stored form of a run: its tables' names, and the contents of `_run`."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any, Self

from sqlmine.quoting import Name

FORMAT_VERSION = 1

# The tables beside `_run`, and the column of `_run` that counts each one's rows.
TABLES = {
    "items": "item_count",
    "itemsets": "itemset_count",
    "pairs": "pair_count",
    "rules": "rule_count",
    "negative_rules": "negative_rule_count",
    "segments": "segment_count",
}
# The tables that exist only under an option.
OPTIONAL_TABLES = {"negative_rules": "negative", "segments": "by"}
NARROWING = (
    "top",
    "significance",
    "antecedent",
    "consequent",
    "require",
    "known",
    "prune_redundant",
)
# No segment column may take one of these names, nor a measure's.
RESULT_COLUMNS = {
    *("item", "code", "items", "size", "item_a", "item_b", "antecedent", "consequent"),
    *("support_count", "antecedent_count", "consequent_count", "together_count", "expected_count"),
    *("transactions", "min_count", "status"),
}


def table_name(into: Name, kind: str) -> Name:
    return into.suffixed(f"_{kind}")


def kinds_of(options: Mapping[str, Any]) -> list[str]:
    """The tables beside `_run` that a run with these options writes."""
    return [kind for kind in TABLES if options.get(OPTIONAL_TABLES.get(kind, "into"))]


def replaced_names(into: Name, kinds: list[str]) -> tuple[list[Name], list[Name]]:
    """The tables to write, `_run` last, and those that only an earlier run can have written."""
    written = [table_name(into, kind) for kind in (*kinds, "run")]
    return written, [table_name(into, kind) for kind in TABLES if kind not in kinds]


@dataclass(frozen=True)
class LevelStats:
    """The search for the itemsets of one size."""

    size: int
    candidates: int
    """Itemsets that might have been frequent."""
    pruned: int
    """Candidates that were ruled out without being counted."""
    frequent: int
    seconds: float


Progress = Callable[[LevelStats], None]


@dataclass(frozen=True)
class Summary:
    """One attribute per column of `_run`."""

    format_version: int
    transactions: int
    min_count: int
    algorithm: str
    source: str
    options: Mapping[str, Any]
    reading: str
    segment_columns: list[str]
    bins: Mapping[str, list[Mapping[str, Any]]]
    remarks: list[str]
    source_rows: int
    rows_without_transaction: int
    rows_without_item: int
    unknown_outcome_transactions: int
    unknown_outcome_rows: int
    oversized_transactions: int
    oversized_rows: int
    ungrouped_items: int
    negative_lines: int
    highest_support: float | None
    item_count: int
    itemset_count: int
    pair_count: int
    rule_count: int
    negative_rule_count: int
    segment_count: int
    levels: tuple[LevelStats, ...]
    run_id: str
    started_at: datetime | None
    seconds: float | None

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> Self:
        values = {column.name: row[column.name] for column in fields(cls)}
        for column in ("options", "segment_columns", "bins", "remarks"):
            values[column] = json.loads(row[column])
        values["levels"] = tuple(LevelStats(**level) for level in json.loads(row["levels"]))
        if row["started_at"] is not None:
            values["started_at"] = datetime.fromisoformat(row["started_at"]).astimezone(UTC)
        return cls(**values)

    @property
    def ranking(self) -> str:
        """The measure that puts the best rules first."""
        if self.options["top"]:
            return self.options["rank_by"] or "leverage"
        return "incremental_value" if self.options["value"] else "lift"

    @property
    def notes(self) -> list[str]:
        """What a reader of the tables should know: what was left out, and why one is empty."""
        options, notes = self.options, list(self.remarks)
        if options["is_first_look"]:
            notes.insert(
                0,
                f"A first look, as no threshold was given: up to {options['top']:,} of the best "
                f"rules of at most {options['max_length']} items that are "
                f"significant at "
                f"{options['significance']}. For all rules, give min_support or min_count.",
            )
        if self.rows_without_transaction:
            notes.append(f"Rows ignored for a NULL transaction: {self.rows_without_transaction:,}.")
        if self.rows_without_item:
            notes.append(f"Rows with no item: {self.rows_without_item:,}.")
        if self.unknown_outcome_rows:
            notes.append(f"Rows left out for an unknown consequent: {self.unknown_outcome_rows:,}.")
        if self.oversized_transactions:
            notes.append(
                f"Transactions left out by max_transaction_size: {self.oversized_transactions:,} "
                f"({self.oversized_rows:,} rows)."
            )
        if self.ungrouped_items:
            notes.append(f"Items with no group in the taxonomy: {self.ungrouped_items:,}.")
        if self.negative_lines:
            notes.append(f"Lines with a negative value, which count: {self.negative_lines:,}.")
        if not self.transactions:
            notes.append("Nothing is frequent: there are no transactions to mine.")
        elif any(options[name] for name in NARROWING) and not (
            self.rule_count or self.itemset_count * (not options["rules"])
        ):
            given = ", ".join(name for name in NARROWING if options[name])
            notes.append(f"No rule is left under these options: {given}, and the thresholds.")
        elif not self.item_count and self.segment_columns:
            notes.append(
                "Nothing is frequent in any segment that was mined: the highest support is "
                f"{self.highest_support or 0:.4g}."
            )
        elif not self.item_count:
            highest = self.highest_support or 0
            notes.append(
                f"Nothing is frequent: the highest support is {highest:.4g} "
                f"({round(highest * self.transactions):,} of {self.transactions:,} transactions), "
                f"and the threshold asks for {self.min_count:,}."
            )
        elif self.options["rules"] and not self.rule_count:
            notes.append(
                "No rule meets the thresholds. Try a lower min_confidence or min_lift."
                if self.itemset_count > self.item_count
                else "No two items are frequent together. Try a lower min_support or min_count."
            )
        return notes

"""The stored form of a run: its tables' names, and the contents of `_run`."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any, Self

from sqlmine.quoting import Name

FORMAT_VERSION = 2

# The tables beside `_run`, and the column of `_run` that counts each one's rows.
TABLES = {
    "items": "item_count",
    "itemsets": "itemset_count",
    "pairs": "pair_count",
    "rules": "rule_count",
    "negative_rules": "negative_rule_count",
    "segments": "segment_count",
    "names": "name_count",
    "hypotheses": "hypothesis_count",
}
# The tables that uses of a run write, and the calls that write them.
USE_TABLES = {"recommendations": "recommend", "evaluation": "evaluate"}
# No segment column may take one of these names, nor a measure's.
RESULT_COLUMNS = {
    *("item", "code", "items", "size", "item_a", "item_b", "antecedent", "consequent"),
    *("support_count", "antecedent_count", "consequent_count", "together_count", "expected_count"),
    *("transactions", "min_count", "status", "context_value", "delta", "adjusted_support"),
    *("transaction_id", "rank", "visit", "is_fallback", "run_id"),
    *("new_support_count", "new_antecedent_count", "new_support", "new_confidence", "new_lift"),
}


def table_name(into: Name, kind: str) -> Name:
    return into.suffixed(f"_{kind}")


def kinds_of(options: Mapping[str, Any]) -> list[str]:
    """The tables beside `_run` that a run with these options writes."""
    if "quantifier" in options:
        return ["hypotheses"]
    negative = ["negative_rules"] * options["negative"]
    segments = ["segments"] * bool(options["by"] or options["context"])
    names = ["names"] * (options["label"] is not None or options["taxonomy"] is not None)
    return ["items", "itemsets", "pairs", "rules", *negative, *segments, *names]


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
    roles: Mapping[str, Any]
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
    name_count: int
    hypothesis_count: int
    levels: tuple[LevelStats, ...]
    run_id: str
    started_at: datetime | None
    seconds: float | None

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> Self:
        values = {column.name: row[column.name] for column in fields(cls)}
        for column in ("options", "roles", "segment_columns", "bins", "remarks"):
            values[column] = json.loads(row[column])
        values["levels"] = tuple(LevelStats(**level) for level in json.loads(row["levels"]))
        if row["started_at"] is not None:
            values["started_at"] = datetime.fromisoformat(row["started_at"]).astimezone(UTC)
        return cls(**values)

    @property
    def source_to_reopen(self) -> str | None:
        """None for a SELECT, a frame or standard input."""
        return str(self.roles.get("path") or self.source) if self.roles["has_name"] else None

    @property
    def input_files(self) -> list[str]:
        """The paths and patterns of the files that the run read."""
        typed = [self.source, self.options.get("taxonomy"), self.options.get("known")]
        return list(self.roles.get("files", filter(None, typed)))

    def spelled(self, columns: list[str]) -> list[str]:
        """An engine may fold names. Ours are in lower case, and segments' are the user's."""
        own = {name.lower(): name for name in self.segment_columns}
        return [own.get(column.lower(), column.lower()) for column in columns]

    def named_rows(self, answer: tuple[list[str], Sequence[Sequence[Any]]]) -> list[dict[str, Any]]:
        names = self.spelled(answer[0])
        return [dict(zip(names, row, strict=True)) for row in answer[1]]

    @property
    def ranking(self) -> str:
        """The measure that puts the best rules first."""
        if "quantifier" in self.options:
            return str(self.options["quantifier"])
        if self.options["top"]:
            return self.options["rank_by"] or "leverage"
        return "incremental_value" if self.options["value"] else "lift"

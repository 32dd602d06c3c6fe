"""The one row of `_run`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any, Self

from sqlmine.options import Options, Trait
from sqlmine.options.groups import RuleOptions
from sqlmine.search.monitor import LevelStats

FORMAT_VERSION = 2
_RANKING = ("top", "top_per_item", "rank_by")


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
    tentative_rule_count: int
    contrast_count: int
    bundle_count: int

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> Self:
        # Format 1 lacks the later tables' counts, and the later options.
        values = {column.name: row.get(column.name, 0) for column in fields(cls)}
        for column in ("options", "roles", "segment_columns", "bins", "remarks"):
            values[column] = json.loads(row[column])
        if "quantifier" not in values["options"]:
            defaults = {name: each.default for name, each in Options.declared().items()}
            values["options"] = defaults | values["options"]
        values["levels"] = tuple(LevelStats(**level) for level in json.loads(row["levels"]))
        if row["started_at"] is not None:
            values["started_at"] = datetime.fromisoformat(row["started_at"]).astimezone(UTC)
        return cls(**values)

    def given(self, trait: Trait) -> list[str]:
        """The names of the run's options that have this trait."""
        return Options.given_in(self.options, trait)

    @property
    def main_table(self) -> str:
        if "quantifier" in self.options:
            return "hypotheses"
        return "rules" if self.options["rules"] else "itemsets"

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
        if self.roles.get("is_covering"):
            return "covering_rank"
        if self.options["top"] or self.options["top_per_item"]:
            return RuleOptions(**{name: self.options[name] for name in _RANKING}).ranking
        return "incremental_value" if self.options["value"] else "lift"

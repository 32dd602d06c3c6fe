"""The table that passes from step to step of the encoding."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlmine.db import Name, Table, Workspace
from sqlmine.read.reader import Loaded

CONSTANTS = {"segment": "CAST(0 AS INTEGER)", "weight": "CAST(1 AS BIGINT)"}


@dataclass(frozen=True, eq=False)
class Lines(Table):
    """In the end, a row per line of a transaction: `transaction_id`, and the item's `name`.

    Templates also see `segment` and `weight`, which are constants unless they are stored.
    """

    columns: tuple[str, ...] = ()

    def __str__(self) -> str:
        added = (
            f", {sql} AS {name}" for name, sql in CONSTANTS.items() if name not in self.columns
        )
        return f"(SELECT *{''.join(added)} FROM {self.sql})"

    @property
    def is_segmented(self) -> bool:
        return "segment" in self.columns

    @property
    def is_weighted(self) -> bool:
        return "weight" in self.columns


def derive(
    work: Workspace,
    template: str,
    lines: Lines,
    dropping: Sequence[str] = (),
    adding: Sequence[str] = (),
    **values: Any,
) -> Lines:
    """Run a step. Its template gets the columns that it must carry over as `columns`."""
    dropped = set(dropping)
    columns = [column for column in lines.columns if column not in dropped]
    table = work.create(template, lines=lines, columns=columns, **values)
    return Lines(table.sql, table.rows, (*columns, *adding))


def rename(work: Workspace, lines: Lines, names: Table) -> Lines:
    """Lines whose item has no new name are left behind, so N must be counted on other rows."""
    return derive(work, "encode/names/renamed", lines, ["name", "label"], ["name"], names=names)


def copy_columns(
    work: Workspace, loaded: Loaded, columns: dict[str, str], numbered_as: str | None = None
) -> Table:
    """A table that the user gave beside the source. `columns` has their names, by ours."""
    terms = {ours: work.engine.quoted(Name(theirs)) for ours, theirs in columns.items()}
    values = {"relation": loaded.relation, "terms": terms, "numbered_as": numbered_as}
    return work.create("encode/rows", where=None, **values)


def series(word: str, count: int) -> list[str]:
    return [f"{word}_{number}" for number in range(count)]

"""The rows that pass from step to step of the encoding."""

from dataclasses import dataclass
from typing import Any

from sqlmine.quoting import Name
from sqlmine.sheet import Loaded
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True, eq=False)
class Lines(Table):
    """In the end `transaction_id` and `name`, and perhaps `segment`, `weight` and `amount`."""

    columns: tuple[str, ...] = ()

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
    /,
    *,
    dropping: tuple[str, ...] | list[str] = (),
    adding: tuple[str, ...] | list[str] = (),
    **values: Any,
) -> Lines:
    """Run a step. Its template gets the columns that it must carry over as `columns`."""
    dropped = set(dropping)
    columns = [column for column in lines.columns if column not in dropped]
    label = template.rpartition("/")[2]
    table = work.create(label, template, rows=lines, lines=lines, columns=columns, **values)
    return Lines(table.sql, table.rows, (*columns, *adding))


def copy_columns(
    work: Workspace,
    label: str,
    loaded: Loaded,
    columns: dict[str, str],
    numbered_as: str | None = None,
) -> Table:
    """A table that the user gave beside the source. `columns` has their names, by ours."""
    terms = {ours: work.engine.sealed(Name(theirs)) for ours, theirs in columns.items()}
    values = {"relation": loaded.relation, "terms": terms, "numbered_as": numbered_as}
    return work.create(label, "encode/rows", where=None, **values)

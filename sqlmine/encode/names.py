"""The names that items are mined under: their labels, and their groups in a taxonomy."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from sqlmine.encode.lines import Lines, copy_columns, derive
from sqlmine.errors import Error, list_names
from sqlmine.matching import have_same_types
from sqlmine.sheet import Needs, find_columns
from sqlmine.source import open_sheet
from sqlmine.workspace import Table, Workspace

MOST_LEVELS = 30


@dataclass(frozen=True)
class Named:
    lines: Lines
    labels: Table | None = None
    """A row per item: its `code`, and the name that is `shown`."""
    lineage: Table | None = None
    depths: list[int] = field(default_factory=list)
    """The taxonomy's levels that are mined. The items themselves are at 0."""
    ungrouped_items: int = 0
    groups: Table | None = None
    """The whole taxonomy, with its groups' names."""
    spellings: Table | None = None
    levels: Table | None = None
    """A row per item and name that it is mined under."""

    def kin(self, work: Workspace, items: Table) -> Table | None:
        """The pairs that say nothing, because one of the two is the other's ancestor."""
        if len(self.depths) < 2:
            return None
        pairs = list(combinations(self.depths, 2))
        return work.create(
            "kin", "encode/names/kin", lineage=self.lineage, pairs=pairs, items=items
        )


def rename(work: Workspace, lines: Lines, names: Table) -> Lines:
    """Lines whose item has no new name are left behind, so N must be counted on other rows."""
    return derive(
        work,
        "encode/names/renamed",
        lines,
        dropping=["name", "label"],
        adding=["name"],
        names=names,
    )


def name_items(
    work: Workspace, lines: Lines, taxonomy: Any, levels: tuple[str, ...] | None
) -> Named:
    if taxonomy is None and "label" not in lines.columns:
        return Named(lines)
    labels = work.create("labels", "encode/names/labels", lines=lines)
    if taxonomy is None:
        return Named(rename(work, lines, labels), labels)

    tree, columns = _read_taxonomy(work, taxonomy)
    depths = sorted(map(columns.index, find_columns(columns, levels, "The taxonomy") or columns))
    prefixes = [work.engine.sealed(f"{column}=") for column in columns]
    groups = work.create("groups", "encode/names/groups", taxonomy=tree, prefixes=prefixes)
    [same] = have_same_types(work.engine, (labels, ["code"]), (tree, ["level_0"]))
    tables = {"lines": lines, "labels": labels, "taxonomy": tree, "groups": groups}
    spellings = work.create("spellings", "encode/names/spellings", has_same_type=same, **tables)
    lineage = work.create(
        "lineage", "encode/names/lineage", spellings=spellings, prefixes=prefixes, **tables
    )
    [row] = work.fetch(
        "encode/names/ungrouped", lineage=lineage, depths=depths, height=len(columns)
    )
    if row["item_count"] and not row["grouped"]:
        raise Error(
            f"No item has a group in the taxonomy. Its first column, {columns[0]!r}, must hold "
            "the items, spelled as in the source."
        )
    names = work.create("levels", "encode/names/levels", lineage=lineage, depths=depths)
    renamed = rename(work, lines, names)
    return Named(renamed, labels, lineage, depths, int(row["ungrouped"]), groups, spellings, names)


def _read_taxonomy(work: Workspace, taxonomy: Any) -> tuple[Table, list[str]]:
    sheet = open_sheet(work, taxonomy)
    columns = sheet.columns
    if not 2 <= len(set(columns)) == len(columns) <= MOST_LEVELS:
        raise Error(
            f"A taxonomy has a column of items, then up to {MOST_LEVELS - 1} columns of groups, "
            f"each with a name of its own. Columns: {list_names(columns)}."
        )
    levels = {f"level_{depth}": name for depth, name in enumerate(columns)}
    return copy_columns(work, "taxonomy", sheet.load(Needs(names=columns)), levels), columns

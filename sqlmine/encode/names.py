"""The names that items are mined under: their labels, and their groups in a taxonomy."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.db import Table, Workspace
from sqlmine.db.matching import have_same_types
from sqlmine.encode.lines import Lines, copy_columns, rename
from sqlmine.errors import Error, list_names
from sqlmine.read import open_reader
from sqlmine.read.reader import NeededColumns, find_columns

MOST_LEVELS = 30


@dataclass(frozen=True)
class ItemNames:
    """Empty, unless the run has labels or a taxonomy."""

    labels: Table | None = None
    """A row per item: its `code`, and the name that is `shown`."""
    depths: list[int] = field(default_factory=list)
    """The taxonomy's levels that are mined. The items themselves are at 0."""
    taxonomy: dict[str, Table] = field(default_factory=dict)
    """The steps from the taxonomy to the names, by their templates in sql/encode/names/."""
    ungrouped_items: int = 0
    columns: list[str] = field(default_factory=list)
    """The taxonomy's, by depth."""

    @property
    def finest_prefix(self) -> str | None:
        """How names start at the finest level that is mined. Those make a transaction's size."""
        return f"{self.columns[self.depths[0]]}=" if self.depths else None

    @property
    def codes(self) -> Table | None:
        """The labels, if each item that is mined has one code."""
        return None if self.depths else self.labels


def name_items(
    work: Workspace, lines: Lines, taxonomy: Any, levels: tuple[str, ...] | None
) -> tuple[Lines, ItemNames]:
    if taxonomy is None and "label" not in lines.columns:
        return lines, ItemNames()
    labels = work.create("encode/names/labels", lines=lines)
    if taxonomy is None:
        return rename(work, lines, labels), ItemNames(labels)

    tree, columns = _read_taxonomy(work, taxonomy)
    depths = sorted(map(columns.index, find_columns(columns, levels, "The taxonomy") or columns))
    prefixes = [work.engine.quoted(f"{column}=") for column in columns]
    groups = work.create("encode/names/groups", taxonomy=tree, prefixes=prefixes)
    [same] = have_same_types(work.engine, (labels, ["code"]), (tree, ["level_0"]))
    tables = {"lines": lines, "labels": labels, "taxonomy": tree, "groups": groups}
    spellings = work.create("encode/names/spellings", has_same_type=same, **tables)
    lineage = work.create("encode/names/lineage", spellings=spellings, prefixes=prefixes, **tables)
    [row] = work.fetch(
        "encode/names/ungrouped", lineage=lineage, depths=depths, height=len(columns)
    )
    if row["item_count"] and not row["grouped"]:
        raise Error(
            f"No item has a group in the taxonomy. Its first column, {columns[0]!r}, must hold "
            "the items, spelled as in the source."
        )
    names = work.create("encode/names/levels", lineage=lineage, depths=depths)
    steps = {"groups": groups, "spellings": spellings, "lineage": lineage, "levels": names}
    named = ItemNames(labels, depths, steps, int(row["ungrouped"]), columns)
    return rename(work, lines, names), named


def _read_taxonomy(work: Workspace, taxonomy: Any) -> tuple[Table, list[str]]:
    reader = open_reader(work, taxonomy)
    columns = reader.columns
    if not 2 <= len(set(columns)) == len(columns) <= MOST_LEVELS:
        raise Error(
            f"A taxonomy has a column of items, then up to {MOST_LEVELS - 1} columns of groups, "
            f"each with a name of its own. Columns: {list_names(columns)}."
        )
    levels = {f"level_{depth}": name for depth, name in enumerate(columns)}
    return copy_columns(work, reader.load(NeededColumns(names=columns)), levels), columns

"""Compares each rule with its simpler forms: the same consequent, and part of the antecedent."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.encode import Prepared
from sqlmine.encode.lines import copy_columns
from sqlmine.matching import have_same_types
from sqlmine.search import Found
from sqlmine.sheet import Needs, find_column, matching
from sqlmine.source import open_sheet
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True, eq=False)
class Known(Table):
    """A row per known rule and item."""

    has_same_items: bool = False
    """Whether those have the type of the run's own."""
    by: dict[str, bool] = field(default_factory=dict)
    """The same for each segment column that the rules have. Without any they hold anywhere."""


def read_known(work: Workspace, known: Any, prepared: Prepared) -> Known | None:
    segments = prepared.segments
    sheet, by = open_sheet(work, known), segments.columns if segments else {}
    sides = [find_column(sheet.columns, side, "known") for side in ("antecedent", "consequent")]
    own = {
        column: found[0] for column, name in by.items() if (found := matching(sheet.columns, name))
    }
    loaded = sheet.load(Needs(lists=sides, names=list(own.values())))
    columns = {"left_items": sides[0], "right_items": sides[1], **own}
    table = copy_columns(work, "known", loaded, columns, numbered_as="rule_number")
    if not table.rows:
        return None
    table = work.create("known_items", "redundancy/known_items", known=table, by=list(own))
    [same] = have_same_types(work.engine, (table, ["name"]), (prepared.line_counts, ["name"]))
    same_by = have_same_types(work.engine, (table, [*own]), (segments, [*own])) if own else []
    return Known(table.sql, table.rows, same, dict(zip(own, same_by, strict=True)))


def compare_with_simpler(
    work: Workspace,
    found: Found,
    rules: Table,
    longest: int,
    *,
    prunes: bool = False,
    known: Known | None = None,
) -> Table:
    """The rules that are left, with `simpler_confidence`. `longest` bounds their antecedents."""
    lookup, keyed = found.lookup, None
    if known:
        items = found.encoded.items
        keyed = work.create("known_keys", "redundancy/known", known=known, items=items, **lookup)

    # Down to list the simpler forms, each once, and then up to pass on the best confidence.
    forms: list[Table] = []
    for size in range(max(longest, 1), 0, -1):
        longer = forms[-1] if forms and forms[-1].rows else None
        values = {"rules": rules, "size": size, "longer": longer}
        forms.append(work.create(f"simpler_{size}", "redundancy/simpler", **values, **lookup))
    best: list[Table] = []
    for table in reversed(forms):
        if table.rows or not best:
            values = {"rules": table, "shorter": best and best[-1], "known": keyed}
            best.append(work.create("best", "redundancy/best", **values, **lookup))
    compared = work.create(
        "compared", "redundancy/compared", rules=rules, tables=best, prunes=prunes
    )
    work.drop(*forms, *best)
    return compared

"""Compares each rule with its simpler forms: the same consequent, and part of the antecedent."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.encode.lines import copy_columns
from sqlmine.encode.segments import Segments
from sqlmine.search import Found
from sqlmine.sheet import Needs, find_column, matching
from sqlmine.source import open_sheet
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True, eq=False)
class Known(Table):
    by: list[str] = field(default_factory=list)
    """The segment columns that the rules have. Without those they hold anywhere."""


def read_known(work: Workspace, known: Any, segments: Segments | None) -> Known | None:
    sheet, by = open_sheet(work, known), segments.columns if segments else {}
    sides = [find_column(sheet.columns, side, "known") for side in ("antecedent", "consequent")]
    own = {
        column: found[0] for column, name in by.items() if (found := matching(sheet.columns, name))
    }
    loaded = sheet.load(Needs(lists=sides, names=list(own.values())))
    columns = {"left_items": sides[0], "right_items": sides[1], **own}
    table = copy_columns(work, "known", loaded, columns, numbered_as="rule_number")
    return Known(table.sql, table.rows, list(own)) if table.rows else None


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
        values = {"known": known, "by": known.by, "items": found.encoded.items}
        keyed = work.create("known_keys", "redundancy/known", **values, **lookup)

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

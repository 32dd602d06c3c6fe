"""Compares each rule with its simpler forms: the same consequent, and part of the antecedent."""

from typing import Any

from sqlmine.encode.segments import Segments
from sqlmine.quoting import Name
from sqlmine.search import Found
from sqlmine.sheet import Needs, find_column, matching
from sqlmine.source import open_sheet
from sqlmine.workspace import Table, Workspace


def read_known(work: Workspace, known: Any, segments: Segments | None) -> tuple[Table, list[str]]:
    """The known rules, and the segment columns that they have. Without those they hold anywhere."""
    sheet, by = open_sheet(work, known), segments.columns if segments else {}
    sides = [find_column(sheet.columns, side, "known") for side in ("antecedent", "consequent")]
    own = {
        column: found[0] for column, name in by.items() if (found := matching(sheet.columns, name))
    }
    relation = sheet.load(Needs(lists=sides, names=list(own.values()))).relation
    columns = {"left_items": sides[0], "right_items": sides[1], **own}
    terms = {role: work.engine.sealed(Name(column)) for role, column in columns.items()}
    values = {"relation": relation, "terms": terms, "numbered_as": "rule_number", "where": None}
    return work.create("known", "encode/rows", **values), list(own)


def compare_with_simpler(
    work: Workspace,
    found: Found,
    rules: Table,
    longest: int,
    *,
    prunes: bool = False,
    known: tuple[Table, list[str]] | None = None,
) -> Table:
    """The rules that are left, with `simpler_confidence`. `longest` bounds their antecedents."""
    lookup, keyed = found.lookup, None
    if known:
        values = {"known": known[0], "by": known[1], "items": found.encoded.items}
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

"""The layouts with a row per transaction and a column per item or attribute."""

import re
from dataclasses import dataclass, field

from sqlmine.db import Table, Workspace
from sqlmine.encode.bins import Bin, Profile, choose_bins, tests_for
from sqlmine.encode.lines import Lines, derive, rename, series
from sqlmine.errors import Error, list_names
from sqlmine.options import ReadOptions
from sqlmine.options.bins import binnings
from sqlmine.read.inference import FALSE_WORDS, TRUE_WORDS, is_index
from sqlmine.read.reader import MISSING_WORDS, matching
from sqlmine.read.roles import Roles

# In fewer rows than this, quantities may all differ by chance.
TELLING_ROWS = 10


@dataclass(frozen=True)
class Unpivoted:
    lines: Lines
    bins: dict[str, list[Bin]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    attributes: Table | None = None
    """A row per value of a column, with its category and its item."""


def unpivot(
    work: Workspace,
    rows: Lines,
    roles: Roles,
    options: ReadOptions,
    bins: dict[str, list[Bin]] | None,
) -> Unpivoted:
    is_onehot = roles.layout == "onehot"
    shape = {"width": len(roles.cells), "is_onehot": is_onehot}
    cells = derive(
        work, "encode/wide/cells", rows, series("cell", len(roles.cells)), ["name"], **shape
    )
    named = [name for name, way in binnings(options.bins or ()).items() if way.method != "none"]
    named += bins or ()
    binned = [roles.cells.index(column) for name in named for column in matching(roles.cells, name)]
    values = work.create("encode/wide/values", cells=cells, binned=binned)
    known_words = MISSING_WORDS + (TRUE_WORDS + FALSE_WORDS) * is_onehot
    found = work.fetch("encode/wide/profile", values=values, known_words=known_words)
    profiles = Profile.of_columns(roles.headings or roles.cells, found)

    indexes = [p.name for p in profiles if not options.columns and _is_index(p, rows, is_onehot)]
    notes = [f"Taken for an index, and not mined: {list_names(indexes)}."] if indexes else []
    profiles = [profile for profile in profiles if profile.name not in indexes]
    if not profiles:
        raise Error(f"No column is left to mine beside the index, {list_names(indexes)}.")
    if is_onehot:
        return Unpivoted(rename(work, cells, _flags(work, values, profiles)), notes=notes)
    if bins is None:
        bins = choose_bins(work, values, profiles, options.bins or ())
    attributes = _attributes(work, values, profiles, bins)
    return Unpivoted(rename(work, cells, attributes), bins, notes, attributes)


def _is_index(profile: Profile, rows: Lines, is_onehot: bool) -> bool:
    """Whether every row has a value of its own. Among attributes, so may a measurement."""
    if is_index(profile.name):
        return profile.distinct_values >= max(min(profile.cells, TELLING_ROWS), 1)
    may_be = is_onehot or re.search(r"(\b|_)[iI][dD]$|[a-z]I[dD]$", profile.name)
    # A one-hot row's 0 has been dropped.
    is_full = profile.cells >= max(rows.rows - is_onehot, TELLING_ROWS)
    return bool(may_be) and is_full and profile.distinct_values == profile.cells


def _flags(work: Workspace, values: Table, profiles: list[Profile]) -> Table:
    for profile in profiles:
        if profile.others:
            raise Error(
                f"The column {profile.name!r} holds {profile.other!r}, and a one-hot column holds "
                "0/1, true/false, yes/no or quantities. Skip it with --ignore, or give "
                "--layout attributes."
            )
    shown = {profile.number: work.engine.quoted(profile.name) for profile in profiles}
    return work.create("encode/wide/onehot", values=values, names=shown, true_words=TRUE_WORDS)


def _attributes(
    work: Workspace, values: Table, profiles: list[Profile], bins: dict[str, list[Bin]]
) -> Table:
    quoted = work.engine.quoted

    columns = {
        profile.number: {
            "prefix": quoted(f"{profile.name}="),
            "is_numeric": profile.name in bins or (profile.numbers and not profile.others),
            "bins": [
                (f"{sign} {quoted(number)}", quoted(label))
                for sign, number, label in tests_for(bins.get(profile.name, []))
            ],
        }
        for profile in profiles
    }
    return work.create(
        "encode/wide/attributes",
        values=values,
        columns=columns,
        missing_words=MISSING_WORDS,
    )

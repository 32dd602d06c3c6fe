"""Reads other transactions as a stored run read its own: the same layout, segments and bins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlmine import source as sources
from sqlmine.encode import Prepared, prepare
from sqlmine.encode.bins import Bin
from sqlmine.encode.transactions import names
from sqlmine.errors import Error, list_names
from sqlmine.handle import Handle
from sqlmine.options import Options
from sqlmine.sheet import Sheet, matching
from sqlmine.source.reading import WIDE_LAYOUTS, Reading, choose
from sqlmine.workspace import Table, Workspace

# What a caller may say about the new source. The rest comes from the run.
KEYWORDS = ("layout", "transaction", "item", "separator", "where", "time", "session_gap", "weight")
ALWAYS_INHERITED = ("by", "time", "session_gap", "context", "normal_range")


@dataclass(frozen=True, eq=False)
class Baskets(Table):
    """A row per line, with `name`. sql/use/macros.sql reads it."""

    key_columns: list[str] = field(default_factory=list)
    by: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)

    @property
    def columns(self) -> list[str]:
        return [*self.key_columns, *self.others]


def open_like(
    work: Workspace,
    handle: Handle,
    source: Any,
    keywords: Mapping[str, Any],
    inherited: Sequence[str] = (),
) -> tuple[sources.Source, Options]:
    for name in keywords.keys() - {*KEYWORDS}:
        raise Error(f"There is no option {name!r} here. Options: {list_names(KEYWORDS, name)}.")
    given = {name: value for name, value in keywords.items() if value is not None}
    stored = {name: handle.run.options[name] for name in (*ALWAYS_INHERITED, *inherited)}
    roles = handle.run.roles
    # A file must be opened with a layout in mind, before its columns are known.
    is_own_kind = roles["layout"] in WIDE_LAYOUTS or str(source) == handle.run.source
    layout = {"layout": roles["layout"]} if is_own_kind and "item" not in given else {}
    chosen = {"min_count": 1, **stored, **layout, **given}
    if not sources.is_file(source):
        sources.refuse_file_options(source, Options.from_keywords(chosen))
    sheet = sources.open_sheet(work, source, Options.from_keywords(chosen))
    options = Options.from_keywords(_same_columns(sheet, roles, chosen.get("layout")) | chosen)
    reading = choose(sheet, options)
    return sources.Source(
        sheet.load(reading.needs(options.where)).relation, False, reading
    ), options


def read_baskets(
    work: Workspace, handle: Handle, source: sources.Source, options: Options
) -> tuple[Baskets, Prepared]:
    bins = {column: [Bin(**each) for each in stored] for column, stored in handle.run.bins.items()}
    prepared = prepare(work, source, options, bins)
    keys, by = columns_of(source.reading)
    lines, identified = prepared.lines, prepared.identified
    values = {"lines": lines, "key_columns": keys, "by": by, **vars(identified)}
    table = work.create("baskets", "use/lines", **values)
    others = ["transaction_id", *["weight"] * lines.is_weighted]
    return Baskets(table.sql, table.rows, keys, by, others), prepared


def columns_of(reading: Reading) -> tuple[list[str], list[str]]:
    """Our names for the keys and for the segment columns."""
    keys = [*names("key", max(len(reading.keys), 1)), *["visit"] * bool(reading.time)]
    return keys, names("by", len(reading.segment_columns))


def _same_columns(sheet: Sheet, roles: Mapping[str, Any], layout: str | None) -> dict[str, Any]:
    """The run's columns, where the new source has them too."""

    def present(columns: Sequence[str]) -> list[str]:
        return [column for column in columns if matching(sheet.columns, column)]

    if sheet.is_baskets or roles["layout"] == "basket" or layout not in (None, roles["layout"]):
        return {}
    same: dict[str, Any] = {}
    if roles["transaction"] and present(roles["transaction"]) == roles["transaction"]:
        same["transaction"] = roles["transaction"]
    if roles["item"] and present([roles["item"]]):
        same |= {"item": roles["item"], "layout": roles["layout"]}
    if roles["columns"]:
        # A column to be predicted may well be absent.
        same["columns"] = present(roles["columns"]) or roles["columns"]
    return same

"""Reads other transactions as a stored run read its own: the same layout, segments and bins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlmine import files
from sqlmine import source as sources
from sqlmine.encode import Prepared, prepare
from sqlmine.encode.bins import Bin
from sqlmine.encode.transactions import names
from sqlmine.errors import Error, list_names
from sqlmine.handle import Handle
from sqlmine.options import Options
from sqlmine.sheet import Sheet, matching
from sqlmine.source.reading import WIDE_LAYOUTS, Reading, choose
from sqlmine.use.stored import Stored
from sqlmine.workspace import Table, Workspace

# What a caller may say about the new source. The rest comes from the run.
KEYWORDS = ("layout", "transaction", "item", "separator", "where", "time", "session_gap", "weight")
MOST_NAMED = 3
# These change what is counted. Among attributes, `consequent` leaves out the unknown outcomes.
COUNTING = ("weight", "max_transaction_size", "consequent")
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
    is_text = sources.is_file(source) and files.may_hold_baskets(source)
    is_own_kind = roles["layout"] in WIDE_LAYOUTS or (roles["layout"] == "basket" and is_text)
    layout = {"layout": roles["layout"]} if is_own_kind and "item" not in given else {}
    if stored.get("where") and "where" in given:
        given["where"] = f"({stored['where']}\n) AND ({given['where']}\n)"
    chosen = {"min_count": 1, **stored, **layout, **given}
    if not sources.is_file(source):
        sources.refuse_file_options(source, Options.from_keywords(chosen))
    sheet = sources.open_sheet(work, source, Options.from_keywords(chosen))
    options = Options.from_keywords(_same_columns(sheet, roles, chosen) | chosen)
    reading = choose(sheet, options)
    headings = [[*matching(roles["columns"], column), column][0] for column in reading.cells]
    reading = replace(reading, headings=headings)
    loaded = sheet.load(reading.needs(options.where))
    return sources.Source(loaded.relation, False, reading), options


def read_baskets(
    work: Workspace,
    handle: Handle,
    given: Any,
    keywords: Mapping[str, Any],
    inherited: Sequence[str] = (),
) -> tuple[Baskets, Prepared, Stored]:
    source, options = open_like(work, handle, given, keywords, inherited)
    bins = {column: [Bin(**each) for each in stored] for column, stored in handle.run.bins.items()}
    prepared = prepare(work, source, options, bins)
    keys, by = columns_of(source.reading)
    lines, identified = prepared.lines, prepared.identified
    values = {"lines": lines, "key_columns": keys, "by": by, **vars(identified)}
    table = work.create("baskets", "use/lines", **values)
    run = Stored.of(handle, work.engine).facing(work.engine, table, by)
    others = ["transaction_id", *["weight"] * lines.is_weighted]
    return Baskets(table.sql, table.rows, keys, by, others), prepared, run


def absent_items(work: Workspace, handle: Handle, baskets: Baskets, run: Stored) -> list[str]:
    """Says so if some of the run's items never occur, as they may be spelled in another way."""
    rows = work.peek("use/absent", run=run, baskets=baskets, most=MOST_NAMED)
    if not rows:
        return []
    names = ", ".join(repr(row["spelling"]) for row in rows)
    return [
        f"{rows[0]['absent_count']:,} of the run's {handle.run.item_count:,} items are nowhere in "
        f"the new source{' in their segment' * bool(run.by)}, such as {names}."
    ]


def columns_of(reading: Reading) -> tuple[list[str], list[str]]:
    """Our names for the keys and for the segment columns."""
    keys = [*names("key", max(len(reading.keys), 1)), *["visit"] * bool(reading.time)]
    return keys, names("by", len(reading.segment_columns))


def _same_columns(
    sheet: Sheet, roles: Mapping[str, Any], chosen: Mapping[str, Any]
) -> dict[str, Any]:
    """The run's columns, where the new source has them too."""

    def present(columns: Sequence[str]) -> list[str]:
        return [column for column in columns if matching(sheet.columns, column)]

    layout = chosen.get("layout", roles["layout"])
    if sheet.is_baskets or layout != roles["layout"] or layout == "basket":
        return {}
    same: dict[str, Any] = {}
    if roles["transaction"] and present(roles["transaction"]) == roles["transaction"]:
        same["transaction"] = roles["transaction"]
    if roles["item"] and present([roles["item"]]):
        same |= {"item": roles["item"], "layout": roles["layout"]}
    if roles["columns"] and "item" not in chosen:
        # A column to be predicted may well be absent.
        same["columns"] = present(roles["columns"]) or roles["columns"]
    return same

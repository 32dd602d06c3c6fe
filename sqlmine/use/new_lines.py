"""Reads other transactions as a stored run read its own: the same layout, segments and bins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlmine import read
from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions, encode
from sqlmine.encode.bins import Bin
from sqlmine.encode.lines import series
from sqlmine.errors import Error, list_names
from sqlmine.options import ReadOptions, Trait
from sqlmine.options.groups import WIDE_LAYOUTS
from sqlmine.read import files
from sqlmine.read.reader import Reader, matching
from sqlmine.read.roles import Roles, choose_roles
from sqlmine.store.run import StoredRun
from sqlmine.use.run_tables import RunTables

MOST_NAMED = 3
# The options that apply too where the source is the run's own.
AS_THE_RUN_DID = ("separator", "where")


@dataclass(frozen=True, eq=False)
class NewLines(Table):
    """A row per line, with `name`. sql/use/macros.sql reads it."""

    key_columns: list[str] = field(default_factory=list)
    by: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)

    @property
    def columns(self) -> list[str]:
        return [*self.key_columns, *self.others]


def open_like(
    work: Workspace,
    stored: StoredRun,
    source: Any,
    keywords: Mapping[str, Any],
    inherited: Sequence[str] = (),
) -> tuple[read.Source, ReadOptions]:
    """`inherited` names more of the run's options that apply."""
    allowed = ReadOptions.declared(Trait.PER_SOURCE)
    for name in keywords.keys() - allowed.keys():
        raise Error(f"There is no option {name!r} here. Options: {list_names(allowed, name)}.")
    given = {name: value for name, value in keywords.items() if value is not None}
    own = {
        name: stored.summary.options.get(name)
        for name in (*ReadOptions.declared(Trait.INHERITED), *inherited)
    }
    own_roles = stored.summary.roles
    # A file must be opened with a layout in mind, before its columns are known.
    is_text = read.is_file(source) and files.may_hold_baskets(source)
    is_own_kind = own_roles["layout"] in WIDE_LAYOUTS or (
        own_roles["layout"] == "basket" and is_text
    )
    layout = {"layout": own_roles["layout"]} if is_own_kind and "item" not in given else {}
    if own.get("where") and "where" in given:
        given["where"] = f"({own['where']}\n) AND ({given['where']}\n)"
    chosen = own | layout | given
    reader = read.open_reader(work, source, ReadOptions.from_keywords(chosen))
    customer = own.get("customer") or ""
    if customer.isidentifier() and not matching(reader.columns, customer):
        # Another source need not say who bought.
        chosen["customer"] = given.get("customer")
    options = ReadOptions.from_keywords(_same_columns(reader, own_roles, chosen) | chosen)
    roles = choose_roles(reader, options)
    headings = [[*matching(own_roles["columns"], column), column][0] for column in roles.cells]
    return read.load(reader, replace(roles, headings=headings), options.where), options


def read_new_lines(
    work: Workspace,
    stored: StoredRun,
    source: Any,
    keywords: Mapping[str, Any],
    inherited: Sequence[str] = (),
    *,
    is_for_counting: bool = False,
) -> tuple[NewLines, Transactions, RunTables]:
    """To be counted, they lose what the run's own lost: giants, and unknown outcomes."""
    counting = ReadOptions.declared(Trait.COUNTS) if is_for_counting else ()
    opened, options = open_like(work, stored, source, keywords, [*inherited, *counting])
    bins = {column: [Bin(**each) for each in own] for column, own in stored.summary.bins.items()}
    consequent = stored.summary.options["consequent"] if is_for_counting else None
    transactions = encode(
        work, opened, options, consequent=consequent, bins=bins, is_read_again=True
    )
    keys, by = columns_of(opened.roles)
    values = {
        "lines": transactions.lines,
        "source": transactions.source,
        "key_columns": keys,
        "by": by,
    }
    table = work.create("use/lines", **values)
    run = RunTables.of(stored, work.engine).facing(work.engine, table, by)
    return (
        NewLines(table.sql, table.rows, keys, by, ["transaction_id", "weight"]),
        transactions,
        run,
    )


def absent_items(
    work: Workspace, stored: StoredRun, baskets: NewLines, run: RunTables
) -> list[str]:
    """Says so if some of the run's items never occur, as they may be spelled in another way."""
    rows = work.fetch_if_live("use/absent", run=run, baskets=baskets, most=MOST_NAMED)
    if not rows:
        return []
    names = ", ".join(repr(row["spelling"]) for row in rows)
    return [
        f"{rows[0]['absent_count']:,} of the run's {stored.summary.item_count:,} items are "
        f"nowhere in the new source{' in their segment' * bool(run.by)}, such as {names}."
    ]


def columns_of(roles: Roles) -> tuple[list[str], list[str]]:
    """Our names for the keys and for the segment columns."""
    keys = [*series("key", max(len(roles.keys), 1)), *["visit"] * bool(roles.time)]
    return keys, series("by", len(roles.segment_columns))


def _same_columns(
    reader: Reader, roles: Mapping[str, Any], chosen: Mapping[str, Any]
) -> dict[str, Any]:
    """The run's columns, where the new source has them too."""

    def present(columns: Sequence[str]) -> list[str]:
        return [column for column in columns if matching(reader.columns, column)]

    layout = chosen.get("layout", roles["layout"])
    if reader.is_baskets or layout != roles["layout"] or layout == "basket":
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

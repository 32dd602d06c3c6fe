"""Turns each row's categories into the literals that it makes true."""

import csv
import math
import re
from dataclasses import dataclass, replace

from sqlmine.db import Row, Table, Workspace
from sqlmine.encode import Transactions
from sqlmine.encode.lines import rename
from sqlmine.errors import Error
from sqlmine.options.bins import EVERY_COLUMN
from sqlmine.options.guha import CEDENTS, GuhaOptions
from sqlmine.read.reader import find_column, find_columns

KINDS = ("subset", "interval", "cyclic", "left_cut", "right_cut")
MOST_LITERALS = 20_000
LARGEST_SUBSET = 12


@dataclass(frozen=True)
class Column:
    number: int
    name: str
    categories: int
    kind: str
    sizes: range

    def starts(self, size: int) -> range:
        """The places at which a run of this many categories may start."""
        last = self.categories - size
        wrapping = range(self.categories if last else 1)
        ways = {"cyclic": wrapping, "left_cut": range(1), "right_cut": range(last, last + 1)}
        return ways.get(self.kind, range(last + 1))

    @property
    def sets(self) -> int:
        if self.kind == "subset":
            return sum(math.comb(self.categories, size) for size in self.sizes)
        return sum(len(self.starts(size)) for size in self.sizes)


@dataclass(frozen=True)
class Use:
    """A column in one cedent."""

    cedent: int
    column: Column
    is_negated: bool
    prefix: str
    """How its literals' wording starts, as SQL."""


def with_literals(
    work: Workspace, transactions: Transactions, options: GuhaOptions
) -> tuple[Transactions, Table]:
    """The same transactions, with a literal's id for each item. The table describes the ids."""
    names = transactions.roles.cells
    orders = _orders(work, names, options)
    categories = work.create(
        "methods/guha/categories", attributes=transactions.wide.attributes, orders=orders
    )
    rows = work.fetch("methods/guha/widths", categories=categories)
    widths = {row["column_number"]: row for row in rows}
    columns = _columns(widths, names, options, ordered=set(orders))
    if not options.weight:
        transactions = replace(
            transactions, notes=[*transactions.notes, *_gaps(transactions, widths)]
        )
    uses = _uses(work, columns, options)
    _refuse_too_many([use.column for use in uses])

    shapes = [(column, size) for column in columns.values() for size in column.sizes]
    sets = work.create("methods/guha/sets", categories=categories, shapes=shapes)
    literals = work.create("methods/guha/literals", sets=sets, uses=uses)
    truths = work.create("methods/guha/truths", literals=literals, categories=categories, sets=sets)
    return transactions.with_lines(work, rename(work, transactions.lines, truths)), literals


def _orders(work: Workspace, names: list[str], options: GuhaOptions) -> dict[int, list[str]]:
    given = _by_column(names, options.order)
    if EVERY_COLUMN in given:
        raise Error("order needs a column, as in size=S,M,L.")
    quoted = work.engine.quoted
    return {
        names.index(name): [quoted(value.strip()) for value in _categories(text) if value]
        for name, text in given.items()
    }


def _gaps(transactions: Transactions, widths: dict[int, Row]) -> list[str]:
    listed = ", ".join(
        f"{name!r} {gap:,}"
        for number, name in enumerate(transactions.roles.cells)
        if (gap := transactions.totals.source_rows - int(widths[number]["filled"]))
    )
    note = f"Rows with no value count as not holding it, unless where leaves them out: {listed}."
    return [note] if listed else []


def _uses(work: Workspace, columns: dict[str, Column], options: GuhaOptions) -> list[Use]:
    names = list(columns)
    negated = find_columns(names, options.negate, "The task")
    return [
        Use(cedent, columns[name], is_negated, work.engine.quoted(f"{'NOT ' * is_negated}{name}("))
        for cedent, side in enumerate(CEDENTS)
        for name in find_columns(names, getattr(options, side))
        for is_negated in ((False, True) if name in negated else (False,))
    ]


def _categories(text: str) -> list[str]:
    try:
        return next(csv.reader([text]), [])
    except csv.Error as error:
        raise Error(f"order must be categories parted by commas, not {text!r}.") from error


def _by_column(names: list[str], spellings: tuple[str, ...] | None) -> dict[str, str]:
    parts = (spelling.partition("=") for spelling in spellings or ())
    return {
        find_column(names, name, "The task") if name != EVERY_COLUMN else name: way
        for name, _, way in (part if part[1] else (EVERY_COLUMN, "", part[0]) for part in parts)
    }


def _columns(
    widths: dict[int, Row], names: list[str], options: GuhaOptions, ordered: set[int]
) -> dict[str, Column]:
    ways, columns = _by_column(names, options.literals), {}
    for number, name in enumerate(names):
        if number not in widths:
            raise Error(f"The column {name!r} has no values.")
        if number in ordered and widths[number]["unordered"]:
            raise Error(f"The order of {name!r} lacks its category {widths[number]['example']!r}.")
        column = Column(number, name, int(widths[number]["categories"]), "subset", range(1, 2))
        way = ways.get(name, ways.get(EVERY_COLUMN))
        columns[name] = column if way is None else _shaped(column, way)
    return columns


def _shaped(column: Column, way: str) -> Column:
    found = re.fullmatch(rf"({'|'.join(KINDS)})(?::(?:([1-9]\d{{0,8}})-)?([1-9]\d{{0,8}}))?", way)
    if way == "single":
        return column
    if not found:
        raise Error(
            f"literals cannot be {way!r}. Give single, or one of {', '.join(KINDS)} and the sizes "
            "of its sets, as in interval:3 or subset:2-3."
        )
    # A set of all of the categories says nothing, so it must be asked for.
    largest = min(int(found[3] or max(column.categories - 1, 1)), column.categories)
    sizes = range(int(found[2] or 1), largest + 1)
    if not sizes:
        raise Error(f"{column.name!r} has {column.categories} categories, so {way!r} gives no set.")
    if found[1] == "subset" and largest > LARGEST_SUBSET:
        raise Error(f"Subsets may hold {LARGEST_SUBSET} categories. Give {column.name}=subset:2.")
    return replace(column, kind=found[1], sizes=sizes)


def _refuse_too_many(uses: list[Column]) -> None:
    if (total := sum(column.sets for column in uses)) > MOST_LITERALS:
        worst = max(uses, key=lambda column: column.sets)
        raise Error(
            f"There would be {total:,} literals, and the limit is {MOST_LITERALS:,}. "
            f"{worst.name!r} makes {worst.sets:,}: give it smaller sets, or fewer bins."
        )

"""Decides which of a reader's columns play which role."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from sqlmine.errors import Error, list_names
from sqlmine.options import ReadOptions
from sqlmine.read import inference
from sqlmine.read.reader import (
    NeededColumns,
    Reader,
    find_column,
    find_columns,
    matching,
    split_names,
)

MOST_COLUMNS = 20_000

_ALIASED = re.compile(r"(?P<sql>.+)\s+AS\s+(?P<name>\w+)\s*", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Expression:
    """A column's name, or the user's own SQL."""

    text: str
    is_column: bool = True


@dataclass(frozen=True)
class Roles:
    layout: str
    keys: list[str] = field(default_factory=list)
    """The columns that identify a transaction. With none, each row is one."""
    item: str | None = None
    label: str | None = None
    time: str | None = None
    weight: Expression | None = None
    value: Expression | None = None
    by: dict[str, Expression] = field(default_factory=dict)
    """Segment columns, by the names that they have in the results."""
    cells: list[str] = field(default_factory=list)
    """The columns of a wide layout."""
    context: Expression | None = None
    headings: list[str] | None = None
    """How to spell the cells' columns in items, if not as the source does."""
    customer: Expression | None = None
    likely_customer: str | None = None
    """A column that was given no role, and whose name says that it holds customers."""

    @property
    def as_options(self) -> dict[str, object]:
        """The options that would give these roles with nothing inferred."""
        return {
            "layout": self.layout,
            "transaction": self.keys,
            "item": self.item,
            "columns": self.cells,
        }

    @property
    def segment_columns(self) -> list[str]:
        return [*self.by, *["context"] * bool(self.context)]

    @classmethod
    def given(
        cls, options: ReadOptions, columns: Sequence[str], find: Callable[[str], str]
    ) -> "Roles":
        """What the options say, with nothing inferred. `find` gives a column's true spelling."""

        def term(text: str) -> Expression:
            is_column = matching(columns, text) or re.fullmatch(r'[^\W\d]\w*|"[^"]+"', text)
            return Expression(find(text)) if is_column else Expression(text, is_column=False)

        by = {}
        for text in split_names(columns, options.by):
            is_column = matching(columns, text)
            if not is_column and (aliased := _ALIASED.fullmatch(text)):
                by[aliased["name"]] = term(aliased["sql"].strip())
            elif not is_column and "(" in text:
                raise Error(f"Give the expression in by a name: {text + ' AS period'!r}.")
            else:
                by[find(text)] = Expression(find(text))
        item, label, time = (
            name and find(name) for name in (options.item, options.label, options.time)
        )
        terms = (options.weight, options.value, options.context, options.customer)
        weight, value, context, customer = (term(text) if text else None for text in terms)
        keys = list(dict.fromkeys(map(find, split_names(columns, options.transaction))))
        if item in keys:
            raise Error(f"transaction and item are both {item!r}. Columns: {list_names(columns)}.")
        roles = cls(options.layout or "", keys, item, label, time, weight, value, by)
        return replace(roles, context=context, customer=customer)

    def needed_columns(self, where: str | None) -> NeededColumns:
        def texts(terms: Sequence[Expression | None], *, is_column: bool) -> list[str]:
            return [term.text for term in terms if term and term.is_column == is_column]

        amounts, groups = (
            [self.weight, self.value, self.context],
            [*self.by.values(), self.customer],
        )
        items = [self.item] if self.item else []
        names = [*self.keys, *filter(None, [self.label]), *texts(groups, is_column=True)]
        return NeededColumns(
            names=names if self.layout == "list" else [*items, *names],
            cells=self.cells,
            numbers=texts(amounts, is_column=True),
            times=[self.time] if self.time else [],
            lists=items if self.layout == "list" else [],
            expressions=[*filter(None, [where]), *texts([*amounts, *groups], is_column=False)],
        )

    def __str__(self) -> str:
        if self.layout == "basket":
            return "a basket on each line"
        keys = f"by {', '.join(map(repr, self.keys))}" if self.keys else "by row"
        items = f"{len(self.cells):,} columns" if self.cells else repr(self.item)
        return f"{self.layout} layout, transactions {keys}, items from {items}"


def choose_roles(reader: Reader, options: ReadOptions) -> Roles:
    if reader.is_baskets:
        options.require_layout("basket")
        return Roles("basket", reader.columns[:1], reader.columns[1])
    roles = Roles.given(options, reader.columns, lambda name: find_column(reader.columns, name))
    taken = roles.needed_columns(None).columns
    chosen = find_columns(reader.columns, options.columns)
    skipped = find_columns(reader.columns, options.ignore)
    skipped += [column for column in reader.columns if chosen and column not in chosen]

    others = [column for column in taken if column != roles.item]
    if options.item:
        skipped = [column for column in reader.columns if column != roles.item]
    layout = options.layout or inference.infer_layout(reader, options, [*others, *skipped])
    options.require_layout(layout)
    roles = replace(roles, layout=layout)
    if layout == "long":
        keys = roles.keys or [inference.infer_transaction(reader, taken)]
        roles = replace(roles, keys=keys, item=roles.item or inference.infer_item(reader, taken))
        return _with_likely_customer(roles, reader.columns)
    if roles.time and not roles.keys:
        raise Error("time needs transaction: the columns that say whose events they are.")
    if layout == "list":
        roles = replace(roles, item=roles.item or inference.infer_list(reader, taken))
        return _with_likely_customer(roles, reader.columns)

    cells = [column for column in reader.columns if column not in {*taken, *skipped}]
    # Among attributes, such a name may also be that of a few categories. Its values will tell.
    indexes = (
        []
        if chosen or layout == "attributes"
        else [column for column in cells if inference.is_index(column)]
    )
    if indexes:
        reader.notes.append(f"Taken for an index, and not mined: {list_names(indexes)}.")
    return replace(roles, cells=_checked([column for column in cells if column not in indexes]))


def _with_likely_customer(roles: Roles, columns: Sequence[str]) -> Roles:
    # A customer that is all of the key, or a segment, has no repeat orders to allow for.
    used = [roles.item, *roles.by, *(roles.keys if len(roles.keys) == 1 else ())]
    likely = (column for column in columns if inference.is_customer(column) and column not in used)
    return replace(roles, likely_customer=next(likely, None))


def _checked(cells: list[str]) -> list[str]:
    if not cells:
        raise Error("No column is left to mine. Look at columns and ignore.")
    if len(cells) > MOST_COLUMNS:
        raise Error(
            f"A wide layout may have {MOST_COLUMNS:,} columns, not {len(cells):,}. Make it long."
        )
    if len(set(cells)) < len(cells):
        twice = next(column for column in cells if cells.count(column) > 1)
        raise Error(f"The source has more than one column {twice!r}.")
    return cells

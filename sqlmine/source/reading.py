"""Decides which of a sheet's columns play which part."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from sqlmine.errors import Error, list_names
from sqlmine.options import Options
from sqlmine.options.conflicts import refuse_for_layout
from sqlmine.sheet import Needs, Sheet, find_column, find_columns, matching, split_names
from sqlmine.source import inference

WIDE_LAYOUTS = ("onehot", "attributes")
MOST_COLUMNS = 20_000

_ALIASED = re.compile(r"(?P<sql>.+)\s+AS\s+(?P<name>\w+)\s*", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Term:
    """A column, or the user's own SQL."""

    text: str
    is_column: bool = True


@dataclass(frozen=True)
class Reading:
    layout: str
    keys: list[str] = field(default_factory=list)
    """The columns that identify a transaction. With none, each row is one."""
    item: str | None = None
    label: str | None = None
    time: str | None = None
    weight: Term | None = None
    value: Term | None = None
    by: dict[str, Term] = field(default_factory=dict)
    """Segment columns, by the names that they have in the results."""
    cells: list[str] = field(default_factory=list)
    """The columns of a wide layout."""
    context: Term | None = None
    headings: list[str] | None = None
    """How to spell the cells' columns in items, if not as the source does."""

    @property
    def roles(self) -> dict[str, object]:
        """The options that would give this reading with nothing inferred."""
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
        cls, options: Options, columns: Sequence[str], find: Callable[[str], str]
    ) -> "Reading":
        """What the options say, with nothing inferred. `find` gives a column's true spelling."""

        def term(text: str) -> Term:
            is_column = matching(columns, text) or re.fullmatch(r'[^\W\d]\w*|"[^"]+"', text)
            return Term(find(text)) if is_column else Term(text, is_column=False)

        by = {}
        for text in split_names(columns, options.by):
            is_column = matching(columns, text)
            if not is_column and (aliased := _ALIASED.fullmatch(text)):
                by[aliased["name"]] = term(aliased["sql"].strip())
            elif not is_column and "(" in text:
                raise Error(f"Give the expression in by a name: {text + ' AS period'!r}.")
            else:
                by[find(text)] = Term(find(text))
        item, label, time = (
            name and find(name) for name in (options.item, options.label, options.time)
        )
        amounts = (options.weight, options.value, options.context)
        weight, value, context = (term(text) if text else None for text in amounts)
        keys = list(dict.fromkeys(map(find, split_names(columns, options.transaction))))
        if item in keys:
            raise Error(f"transaction and item are both {item!r}. Columns: {list_names(columns)}.")
        return cls(
            options.layout or "", keys, item, label, time, weight, value, by, context=context
        )

    def needs(self, where: str | None) -> Needs:
        def texts(terms: Sequence[Term | None], *, is_column: bool) -> list[str]:
            return [term.text for term in terms if term and term.is_column == is_column]

        amounts, segments = [self.weight, self.value, self.context], list(self.by.values())
        items = [self.item] if self.item else []
        names = [*self.keys, *filter(None, [self.label]), *texts(segments, is_column=True)]
        return Needs(
            names=names if self.layout == "list" else [*items, *names],
            cells=self.cells,
            numbers=texts(amounts, is_column=True),
            times=[self.time] if self.time else [],
            lists=items if self.layout == "list" else [],
            expressions=[*filter(None, [where]), *texts([*amounts, *segments], is_column=False)],
        )

    def __str__(self) -> str:
        if self.layout == "basket":
            return "a basket on each line"
        keys = f"by {', '.join(map(repr, self.keys))}" if self.keys else "by row"
        items = f"{len(self.cells):,} columns" if self.cells else repr(self.item)
        return f"{self.layout} layout, transactions {keys}, items from {items}"


def choose(sheet: Sheet, options: Options) -> Reading:
    if sheet.is_baskets:
        refuse_for_layout(options, "basket")
        return Reading("basket", sheet.columns[:1], sheet.columns[1])
    reading = Reading.given(options, sheet.columns, lambda name: find_column(sheet.columns, name))
    taken = reading.needs(None).columns
    chosen = find_columns(sheet.columns, options.columns)
    skipped = find_columns(sheet.columns, options.ignore)
    skipped += [column for column in sheet.columns if chosen and column not in chosen]

    others = [column for column in taken if column != reading.item]
    if options.item:
        skipped = [column for column in sheet.columns if column != reading.item]
    layout = options.layout or inference.infer_layout(sheet, options, [*others, *skipped])
    refuse_for_layout(options, layout)
    reading = replace(reading, layout=layout)
    if layout == "long":
        keys = reading.keys or [inference.infer_transaction(sheet, taken)]
        return replace(reading, keys=keys, item=reading.item or inference.infer_item(sheet, taken))
    if reading.time and not reading.keys:
        raise Error("time needs transaction: the columns that say whose events they are.")
    if layout == "list":
        return replace(reading, item=reading.item or inference.infer_list(sheet, taken))

    cells = [column for column in sheet.columns if column not in {*taken, *skipped}]
    # Among attributes, such a name may also be that of a few categories. Its values will tell.
    indexes = (
        []
        if chosen or layout == "attributes"
        else [column for column in cells if inference.is_index(column)]
    )
    if indexes:
        sheet.notes.append(f"Taken for an index, and not mined: {list_names(indexes)}.")
    return replace(reading, cells=_checked([column for column in cells if column not in indexes]))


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

"""Finds the items that `antecedent`, `consequent`, `require` and `exclude` name."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from sqlmine.db import Table, Workspace
from sqlmine.db.matching import Patterns, escaped, look_up
from sqlmine.encode import Transactions
from sqlmine.errors import Error, near_matches
from sqlmine.options.groups import ItemOptions
from sqlmine.search import Itemsets

ITEMS_COMPARED = 20_000


@dataclass(frozen=True)
class Constraints:
    given: list[str] = field(default_factory=list)
    """The names of the options."""
    items: Table | None = None
    """A row per item, with whether each option allows or names it."""
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, work: Workspace, transactions: Transactions, options: ItemOptions) -> Self:
        if not (given := ItemOptions.given_in(vars(options))):
            return cls()
        values = {"line_counts": transactions.line_counts, "labels": transactions.names.codes}
        spellings = work.create("rules/constraints/spellings", **values)
        patterns, notes = dict.fromkeys(ItemOptions.declared()), []
        for option in given:
            patterns[option] = named = _patterns(work, transactions, getattr(options, option))
            if missing := _unmatched(work, spellings, named):
                problem = f"{option} names {missing[0]!r}, which is no item."
                problem += f" Nor are {len(missing) - 1:,} of the others." * (len(missing) > 1)
                notes.append(problem + _near_matches(work, spellings, missing[0]))
                if option != "exclude":
                    raise Error(notes[-1])
        items = work.create("rules/constraints/items", spellings=spellings, options=patterns)
        return cls(given, items, notes)

    @property
    def steers(self) -> list[str]:
        """The options that name items of which every rule needs one."""
        return [option for option in self.given if option != "exclude"]

    def itemsets_in(
        self, option: str, itemsets: Itemsets, among: Table | None = None
    ) -> Table | None:
        """The itemsets that the option allows. None is all of them."""
        if option not in self.given:
            return among
        values = {"option": option, "constraints": self.items, "among": among}
        return itemsets.work.create("rules/constraints/itemsets", itemsets=itemsets, **values)


def _patterns(work: Workspace, transactions: Transactions, written: Iterable[str]) -> Patterns:
    """With each name or code respelled as the item that the engine takes it for."""
    patterns, codes = Patterns.of(work.engine, written), transactions.names.codes
    meant = look_up(work.engine, codes, "code", patterns.exact) if codes else {}
    meant |= look_up(work.engine, transactions.line_counts, "name", patterns.exact)
    spellings = [
        spelling
        for name, text in patterns.exact.items()
        for spelling in (map(escaped, meant[name]) if name in meant else [text])
    ]
    return Patterns.of(work.engine, [*spellings, *patterns.wild])


def _unmatched(work: Workspace, spellings: Table, patterns: Patterns) -> list[str]:
    rows = work.fetch_if_live("rules/constraints/matched", spellings=spellings, patterns=patterns)
    names = {row["exact_name"] for row in rows if row["pattern_number"] < 0}
    numbers = {row["pattern_number"] for row in rows}
    return [text for name, text in patterns.exact.items() if name not in names] + [
        text for number, text in enumerate(patterns.wild) if number not in numbers
    ]


def _near_matches(work: Workspace, spellings: Table, text: str) -> str:
    rows = work.fetch_if_live("rules/constraints/popular", spellings=spellings, most=ITEMS_COMPARED)
    return near_matches(text.replace("*", ""), (row["spelling"] for row in rows))

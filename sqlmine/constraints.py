"""Applies `antecedent`, `consequent`, `require` and `exclude`, as early as is sound."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Self

from sqlmine.encode import Prepared
from sqlmine.encode.lines import derive
from sqlmine.errors import Error
from sqlmine.matching import look_up
from sqlmine.options import Options
from sqlmine.patterns import Patterns, escaped
from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace

ROLES = ("antecedent", "consequent", "require", "exclude")
ITEMS_COMPARED = 20_000
NEAREST = 5
# Up to this share, mining only some transactions saves more than recounting in them all costs.
FEW_TRANSACTIONS = 1 / 10


@dataclass(frozen=True)
class Constraints:
    work: Workspace
    options: Options
    roles: Table
    notes: list[str]

    @classmethod
    def of(cls, work: Workspace, prepared: Prepared, options: Options) -> Self | None:
        given = {role: written for role in ROLES if (written := getattr(options, role))}
        if not given:
            return None
        labels = None if prepared.named.depths else prepared.named.labels
        spellings = work.create(
            "spellings", "constraints/spellings", line_counts=prepared.line_counts, labels=labels
        )
        patterns = {role: _patterns(work, prepared, written) for role, written in given.items()}
        notes = []
        for role, each in patterns.items():
            if missing := _unmatched(work, spellings, each):
                problem = f"{role} names {missing[0]!r}, which is no item."
                problem += f" Nor are {len(missing) - 1:,} of the others." * (len(missing) > 1)
                notes.append(problem + _near_matches(work, spellings, missing[0]))
                if role != "exclude":
                    raise Error(notes[-1])
        roles = dict.fromkeys(ROLES) | patterns
        table = work.create("roles", "constraints/roles", spellings=spellings, roles=roles)
        return cls(work, options, table, notes)

    def allowed(self, prepared: Prepared) -> Prepared:
        """Without the items that no result may hold. N stays as it was."""
        # Whether an itemset is closed or maximal depends on items that no rule of it holds.
        only_for_rules = self.options.itemsets == "all"
        line_counts = self.work.create(
            "allowed",
            "constraints/allowed",
            line_counts=prepared.line_counts,
            roles=self.roles,
            only_for_rules=only_for_rules,
        )
        return replace(prepared, line_counts=line_counts)

    def anchored(self, prepared: Prepared) -> Prepared | None:
        """Only the transactions with an item that every result needs, if they are few."""
        roles = [role for role in ROLES[:3] if getattr(self.options, role)]
        if not roles or self.options.itemsets != "all" or self.options.negative:
            return None
        [reach] = self.work.fetch("constraints/reach", roles=self.roles, names=roles)
        role = min(roles, key=lambda name: reach[f"in_{name}_lines"])
        if reach[f"in_{role}_lines"] > FEW_TRANSACTIONS * prepared.totals.transactions:
            return None
        lines = derive(
            self.work,
            "constraints/anchored",
            prepared.lines,
            dropping=["name"],
            adding=["name"],
            roles=self.roles,
            role=role,
        )
        return prepared.with_lines(self.work, lines)

    def itemsets_in(self, role: str, found: Found, among: Table | None = None) -> Table | None:
        """The itemsets that the option allows. None is all of them."""
        if not getattr(self.options, role):
            return among
        return self.work.create(
            f"{role}_itemsets",
            "constraints/itemsets",
            role=role,
            roles=self.roles,
            among=among,
            items=found.encoded.items,
            itemsets=found.itemsets,
        )


def _patterns(work: Workspace, prepared: Prepared, written: Iterable[str]) -> Patterns:
    """With each name or code respelled as the item that the engine takes it for."""
    patterns, named = Patterns.of(work.engine, written), prepared.named
    meant = look_up(work.engine, prepared.line_counts, "name", patterns.exact)
    if named.labels and not named.depths:
        meant = look_up(work.engine, named.labels, "code", patterns.exact) | meant
    spellings = [
        spelling
        for name, text in patterns.exact.items()
        for spelling in (map(escaped, meant[name]) if name in meant else [text])
    ]
    return Patterns.of(work.engine, [*spellings, *patterns.wild])


def _unmatched(work: Workspace, spellings: Table, patterns: Patterns) -> list[str]:
    rows = work.peek("constraints/matched", spellings=spellings, patterns=patterns)
    names = {row["exact_name"] for row in rows if row["pattern_number"] < 0}
    numbers = {row["pattern_number"] for row in rows}
    return [text for name, text in patterns.exact.items() if name not in names] + [
        text for number, text in enumerate(patterns.wild) if number not in numbers
    ]


def _near_matches(work: Workspace, spellings: Table, text: str) -> str:
    rows = work.peek("constraints/popular", spellings=spellings, most=ITEMS_COMPARED)
    known = {row["spelling"].lower(): row["spelling"] for row in rows}
    wanted = text.replace("*", "").lower()
    near = [*get_close_matches(wanted, known, NEAREST), *(word for word in known if wanted in word)]
    names = ", ".join(repr(known[word]) for word in list(dict.fromkeys(near or known))[:NEAREST])
    return f" {'Nearest' if near else 'Items include'}: {names}." if names else ""

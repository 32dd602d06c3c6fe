"""Finds what in the data will distort the rules, as sentences for the summary."""

from collections import defaultdict

from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions
from sqlmine.read.reader import MISSING_WORDS

PLACEHOLDERS = (*MISSING_WORDS, "unknown", "missing", "undefined", "nil", "(blank)")
MOST_NAMED = 5

_SENTENCES = {
    "case": "Items that differ only in case were kept apart: {}.",
    "placeholder": "Mined as items, though they look like placeholders: {}.",
    "everywhere": "In every transaction, and so in rules that say nothing: {}.",
}


def suspect_items(
    work: Workspace, transactions: Transactions, items: Table, itemsets: Table, min_count: int
) -> list[str]:
    rows = work.fetch_if_live(
        "encode/suspects",
        line_counts=transactions.line_counts,
        items=items,
        itemsets=itemsets,
        transactions=transactions.totals.transactions,
        min_count=min_count,
        placeholders=PLACEHOLDERS,
        has_levels=transactions.roles.layout == "attributes" or transactions.names.depths,
        most=MOST_NAMED,
    )
    named, hidden = defaultdict(list), {}
    for row in rows:
        spellings = [row["one"], row["other"]] if row["kind"] == "case" else [row["one"]]
        named[row["kind"]].append(" and ".join(map(repr, spellings)))
        hidden[row["kind"]] = row["suspects"] - MOST_NAMED
    return [
        _SENTENCES[kind].format(
            ", ".join(names) + f" and {hidden[kind]:,} more" * (hidden[kind] > 0)
        )
        for kind, names in named.items()
    ]

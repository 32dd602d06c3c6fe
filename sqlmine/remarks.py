"""Finds what in the data will distort the rules, as sentences for the summary."""

import math
from collections import defaultdict
from typing import TYPE_CHECKING

from sqlmine.encode import Prepared
from sqlmine.sheet import MISSING_WORDS
from sqlmine.workspace import Workspace

if TYPE_CHECKING:
    from sqlmine.search import Found

PLACEHOLDERS = (*MISSING_WORDS, "unknown", "missing", "undefined", "nil", "(blank)")
MOST_NAMED = 5
GIANTS_SHARE = 0.01

_SENTENCES = {
    "case": "Items that differ only in case were kept apart: {}.",
    "placeholder": "Mined as items, though they look like placeholders: {}.",
    "everywhere": "In every transaction, and so in rules that say nothing: {}.",
}


def suspect_items(work: Workspace, prepared: Prepared, found: "Found") -> list[str]:
    encoded = found.encoded
    rows = work.peek(
        "encode/suspects",
        line_counts=prepared.line_counts,
        items=encoded.items,
        itemsets=found.itemsets,
        transactions=encoded.transactions,
        min_count=encoded.min_count,
        placeholders=PLACEHOLDERS,
        has_levels=prepared.reading.layout == "attributes" or prepared.named.depths,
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


def giant_baskets(widths: dict[int, int]) -> list[str]:
    """Names the widest 1% of baskets, or fewer, if they hold most of the pairs."""
    pairs = {width: math.comb(width, 2) * count for width, count in widths.items()}
    total, most_giants = sum(pairs.values()), GIANTS_SHARE * sum(widths.values())
    giants = held = 0
    for width in sorted(widths, reverse=True):
        giants, held = giants + widths[width], held + pairs[width]
        if giants > most_giants:
            break
        if 2 * held > total:
            return [
                f"Transactions of {width:,} frequent items or more ({giants:,} of them) hold "
                f"{held / total:.0%} of all pairs. max_transaction_size leaves such giants out."
            ]
    return []

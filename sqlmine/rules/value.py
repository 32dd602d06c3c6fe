"""Totals an amount, such as revenue, for each side of each rule."""

from sqlmine.cover import Cover
from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace


def with_values(work: Workspace, found: Found, kept: Table) -> Table:
    itemsets = found.itemsets
    sought = work.create("sought", "rules/value/itemsets", itemsets=itemsets, kept=kept)
    cover = Cover(work, found.encoded, sought, found.longest)
    amounts = work.create("amounts", "rules/value/amounts", **cover.inputs)
    totals = cover.summarise("item_totals", "rules/value/totals", amounts=amounts)
    return work.create("valued", "rules/value/valued", kept=kept, itemsets=itemsets, totals=totals)

"""Totals an amount, such as revenue, for each side of each rule."""

from sqlmine.cover import Cover
from sqlmine.rules.filters import Rules
from sqlmine.search import Found
from sqlmine.workspace import Workspace


def add_values(work: Workspace, found: Found, rules: Rules) -> Rules:
    kept, itemsets = rules.stored(work, found), found.itemsets
    sought = work.create("sought", "rules/value/itemsets", itemsets=itemsets, kept=kept)
    cover = Cover(work, found.encoded, sought, found.longest)
    amounts = work.create("amounts", "rules/value/amounts", **cover.inputs)
    totals = cover.summarise("item_totals", "rules/value/totals", amounts=amounts)
    valued = work.create(
        "valued", "rules/value/valued", kept=kept, itemsets=itemsets, totals=totals
    )
    return rules.narrowed_to(valued, "antecedent_value", "consequent_value")

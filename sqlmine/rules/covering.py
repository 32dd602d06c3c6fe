"""Picks rules for an outcome by sequential covering, so that the leading ones differ in cause."""

from sqlmine.db import Table
from sqlmine.search import Itemsets

FOLDER = "rules/covering"
MOST_STEPS = 8


def with_covering_rank(rules: Table, itemsets: Itemsets) -> Table:
    """Each step picks each outcome's best rule on the rows that no earlier pick applies to."""
    work = itemsets.work
    sought = work.subquery("rules/sides", rules=rules, singles=None)
    sought = work.create("search/strata/sought", itemsets=itemsets, wanted=sought)
    covers = itemsets.cover(sought, itemsets.longest).summarise("search/cover/bitmaps")
    rows, picks = work.create(f"{FOLDER}/rows", rules=rules, covers=covers), list[Table]()
    for step in range(1, MOST_STEPS + 1):
        if picks:
            rows = work.create(f"{FOLDER}/remaining", rows=rows, picked=picks[-1])
        values = {"rules": rules, "rows": rows, "step": step, "itemsets": itemsets}
        picks.append(work.create(f"{FOLDER}/picked", lines=itemsets.transactions.lines, **values))
        if not picks[-1].rows:
            break
    return work.create(f"{FOLDER}/ranked", rules=rules, picked=work.union(picks))

"""Compares each rule with its simpler forms: the same consequent, and part of the antecedent."""

from typing import Any

from sqlmine.db import Table, Workspace
from sqlmine.db.matching import have_same_types
from sqlmine.encode import Transactions
from sqlmine.encode.lines import copy_columns
from sqlmine.read import open_reader
from sqlmine.read.reader import NeededColumns, find_column, matching
from sqlmine.rules.criteria import Criteria, KnownRules
from sqlmine.search import Itemsets


def compare_with_simpler(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    """Adds `simpler_confidence`, and drops the rules that are known or, if asked, redundant."""
    work, options, known = itemsets.work, criteria.options, None
    if criteria.known:
        tables = {"items": itemsets.items, "segments": itemsets.transactions.totals.segments}
        known = work.create("rules/redundancy/known", known=criteria.known, **tables)

    # Down to list the simpler forms, each once, and then up to pass on the best confidence.
    forms, best = list[Table](), list[Table]()
    longest = min(itemsets.longest - 1, options.max_antecedent or itemsets.longest)
    for size in range(max(longest, 1), 0, -1):
        longer = forms[-1] if forms and forms[-1].rows else None
        values = {"rules": rules, "size": size, "longer": longer}
        forms.append(work.create("rules/redundancy/simpler", itemsets=itemsets, **values))
    for table in reversed(forms):
        if table.rows or not best:
            values = {"rules": table, "shorter": best and best[-1], "known": known}
            best.append(work.create("rules/redundancy/best", itemsets=itemsets, **values))
    values = {"rules": rules, "best": work.union(best), "prunes": options.prune_redundant}
    compared = work.create("rules/redundancy/compared", **values)
    work.drop(*forms, *best)
    return compared


def read_known(work: Workspace, known: Any, transactions: Transactions) -> KnownRules | None:
    reader, totals = open_reader(work, known), transactions.totals
    sides = [find_column(reader.columns, side, "known") for side in ("antecedent", "consequent")]
    own = {
        by: found[0] for by, name in totals.by.items() if (found := matching(reader.columns, name))
    }
    loaded = reader.load(NeededColumns(lists=sides, names=list(own.values())))
    columns = {"left_items": sides[0], "right_items": sides[1], **own}
    table = copy_columns(work, loaded, columns, numbered_as="rule_number")
    if not table.rows:
        return None
    table, by = work.create("rules/redundancy/known_items", known=table, by=list(own)), list(own)
    [same] = have_same_types(work.engine, (table, ["name"]), (transactions.line_counts, ["name"]))
    same_by = have_same_types(work.engine, (table, by), (totals.segments, by)) if by else []
    return KnownRules(table.sql, table.rows, same, dict(zip(by, same_by, strict=True)))

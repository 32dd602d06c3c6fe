"""Finds the rules that are stronger or weaker in one segment than in all the others together."""

import math
from dataclasses import replace

from sqlmine.db import Table
from sqlmine.encode.lines import derive
from sqlmine.errors import LimitError
from sqlmine.rules.adjust import customers_of
from sqlmine.rules.criteria import Criteria
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.rules.significance import quoted, with_fisher
from sqlmine.search import Itemsets

FOLDER = "rules/contrasts"


def contrasts(
    rules: Table, itemsets: Itemsets, criteria: Criteria, layers: CriticalValues
) -> Table:
    work, strata, transactions = itemsets.work, criteria.strata, itemsets.transactions
    shared, compared = _across_segments(rules, itemsets)
    cells = compared.rows * transactions.totals.segments.rows
    if cells > criteria.limits.max_intermediate:
        raise LimitError(
            f"compare would count {compared.rows:,} rules in each segment, {cells:,} in all, and "
            f"the limit is {criteria.limits.max_intermediate:,}. Raise the thresholds, or set top."
        )
    by_band = {"counts": strata.by_band(shared, shared.table), "bands": strata.bands}
    counted = work.create(
        f"{FOLDER}/counted",
        rules=compared,
        sums=work.create(f"{FOLDER}/sums", tests=compared, variances=None, lost=None, **by_band),
        customers=customers_of(compared, shared, strata) if strata.has_customers else None,
        thresholds=itemsets.thresholds,
        transactions=transactions.totals.transactions,
        **by_band,
    )
    # The level allows for every rule that could have been chosen, and for two directions.
    critical = {size: x - math.log(2) for size, x in layers.for_rules(itemsets.longest).items()}
    values: dict[str, object] = {"critical": quoted(work, critical)}
    values["differing"] = work.create(f"{FOLDER}/odds", counted=counted, **values)
    tests = with_fisher(work, work.create(f"{FOLDER}/tests", **values), only_positive=True)
    passed = work.create(f"{FOLDER}/passed", tests=tests, **values)
    named = work.create("store/named", itemsets=shared)
    return work.create(f"{FOLDER}/simplest", passed=passed, itemsets=shared, named=named)


def _across_segments(rules: Table, itemsets: Itemsets) -> tuple[Itemsets, Table]:
    """The rules' itemsets and the rules, with an item numbered alike in every segment."""
    work, transactions = itemsets.work, itemsets.transactions
    values = {"itemsets": itemsets, "sides": work.create("rules/sides", rules=rules, singles=None)}
    items = work.create(f"{FOLDER}/items", **values)
    renumbered = work.create(f"{FOLDER}/renumbered", items=items, **values)
    lines = derive(work, f"{FOLDER}/lines", transactions.lines, ["segment"], items=items)
    shared = replace(
        itemsets,
        table=work.create("search/itemsets/distinct", others=renumbered, is_counted=False),
        items=items,
        transactions=replace(transactions, lines=lines),
    )
    shared.require_distinct_ids()
    return shared, work.create(f"{FOLDER}/rules", rules=rules, renumbered=renumbered)

"""Groups the items that are bought together, so that each family of rules is told of once."""

from dataclasses import replace

from sqlmine.db import Table
from sqlmine.rules.criteria import Criteria
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.rules.significance import keep_productive
from sqlmine.search import Itemsets

FOLDER = "rules/bundles"


def bundles(itemsets: Itemsets, criteria: Criteria, critical_values: CriticalValues) -> Table:
    """The connected components of the pairs that are significant, and close for both items."""
    work, tested = itemsets.work, replace(criteria, critical_values=critical_values)
    pairs = work.create(f"{FOLDER}/pairs", itemsets=itemsets, prefix=criteria.strata.finest)
    pairs = keep_productive(pairs, replace(itemsets, sizes={2: pairs.rows}), tested)
    links = work.create(f"{FOLDER}/links", pairs=pairs)
    members = work.create(f"{FOLDER}/components", links=links, earlier=None)
    while work.fetch(f"{FOLDER}/unsettled", members=members):
        members = work.create(f"{FOLDER}/components", links=links, earlier=members)
    members = work.create(f"{FOLDER}/members", links=links, members=members)
    values = {"members": members, "items": itemsets.items, "lines": itemsets.transactions.lines}
    return work.create(f"{FOLDER}/bundles", links=links, **values)

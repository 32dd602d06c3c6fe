"""Groups the items that are bought together, so that each family of rules is told of once."""

from dataclasses import replace

from sqlmine.db import Table
from sqlmine.rules.criteria import Criteria
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.rules.significance import keep_productive
from sqlmine.search import Itemsets
from sqlmine.search.strata import Strata

FOLDER = "rules/bundles"
# Items are only roughly in proportion to size, so a kit must beat that count by this factor.
MARGIN = 1.5


def bundles(itemsets: Itemsets, criteria: Criteria, critical_values: CriticalValues) -> Table:
    """The connected components of the pairs that are significant, and close for both items."""
    work, tested = itemsets.work, replace(criteria, critical_values=critical_values)
    pairs = work.create(f"{FOLDER}/pairs", itemsets=itemsets, prefix=criteria.strata.finest)
    itemsets = replace(itemsets, sizes={2: pairs.rows})
    significant = keep_productive(pairs, itemsets, tested)
    # A kit may fill all the baskets of its size, and then those cannot show it.
    kits = work.create(f"{FOLDER}/kits", pairs=pairs, significant=significant)
    if kits.rows and criteria.strata.has_sizes:
        kits = keep_productive(kits, itemsets, tested, _expected_in_proportion)
        significant = work.create(
            f"{FOLDER}/with_kits", pairs=significant, kits=kits, margin=MARGIN
        )
    links = work.create(f"{FOLDER}/links", pairs=significant)
    members = work.create(f"{FOLDER}/components", links=links, earlier=None)
    while work.fetch(f"{FOLDER}/unsettled", members=members):
        members = work.create(f"{FOLDER}/components", links=links, earlier=members)
    members = work.create(f"{FOLDER}/members", links=links, members=members)
    values = {"members": members, "items": itemsets.items, "lines": itemsets.transactions.lines}
    return work.create(f"{FOLDER}/bundles", links=links, **values)


def _expected_in_proportion(tests: Table, itemsets: Itemsets, strata: Strata) -> Table:
    values = {"tests": tests, "itemsets": itemsets, "bands": strata.bands, "margin": MARGIN}
    return itemsets.work.create(f"{FOLDER}/in_proportion", **values)

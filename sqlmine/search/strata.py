"""Counts itemsets within strata: the transactions of like size, or those of one customer."""

from functools import cached_property

from sqlmine.db import Table, Workspace
from sqlmine.db.matching import regex
from sqlmine.encode import Transactions
from sqlmine.search.cover import positions_of
from sqlmine.search.itemsets import Itemsets

FOLDER = "search/strata"


class Strata:
    """Each table is made when it is first needed. `among` lists the transactions, if not all."""

    def __init__(
        self, work: Workspace, transactions: Transactions, among: Table | None = None
    ) -> None:
        self._work, self._transactions, self._among = work, transactions, among
        self.has_sizes = transactions.roles.layout != "attributes"
        self.has_customers = transactions.source.customers is not None
        self._counted: dict[Table, tuple[Table, Table]] = {}
        """By the search's items: what was last sought, and its counts."""
        prefix = transactions.names.finest_prefix if len(transactions.names.depths) > 1 else None
        self.finest = prefix and work.engine.quoted(regex(prefix, ""))
        """Where several levels of a taxonomy are mined, a pattern for the names of the finest."""

    @cached_property
    def bands(self) -> Table:
        return self._work.create(f"{FOLDER}/bands", sizes=self.sizes)

    @cached_property
    def variances(self) -> Table | None:
        """The less that a band's baskets can vary, the more one item crowds out another."""
        if not self.has_sizes:
            return None
        values = {"lines": self._transactions.lines, "sizes": self.sizes, "bands": self.bands}
        return self._work.create(f"{FOLDER}/variances", prefix=self.finest, **values)

    @cached_property
    def band_positions(self) -> Table:
        return positions_of(self._work, self._transactions, self.sizes)

    def by_band(self, itemsets: Itemsets, wanted: Table) -> Table:
        """The count of each wanted `itemset_id` in each band, and perhaps those of others."""
        if earlier := self._counted.get(itemsets.items):
            sought, counts = earlier
            if not self._work.fetch(f"{FOLDER}/missing", wanted=wanted, sought=sought):
                return counts
        sought = self._sought(itemsets, wanted)
        cover = itemsets.cover(sought, itemsets.longest, self.band_positions)
        counts = cover.summarise(f"{FOLDER}/band_counts")
        if self._work.is_live:
            self._counted[itemsets.items] = sought, counts
        return counts

    def by_customer(self, itemsets: Itemsets, wanted: Table) -> Table:
        """How the transactions of each wanted `itemset_id` are shared among customers."""
        strata, positions = self._customers
        cover = itemsets.cover(self._sought(itemsets, wanted), itemsets.longest, positions)
        return cover.summarise(f"{FOLDER}/customer_counts", strata=strata)

    def _sought(self, itemsets: Itemsets, wanted: Table) -> Table:
        return self._work.create(f"{FOLDER}/sought", itemsets=itemsets, wanted=wanted)

    @cached_property
    def sizes(self) -> Table:
        lines = self._transactions.lines if self.has_sizes else self._transactions.source.rows
        values = {"has_sizes": self.has_sizes, "prefix": self.finest, "among": self._among}
        return self._work.create(f"{FOLDER}/sizes", lines=lines, **values)

    @cached_property
    def _customers(self) -> tuple[Table, Table]:
        work, source = self._work, self._transactions.source
        values = {"rows": source.rows, "customers": source.customers, "among": self._among}
        customers = work.create(f"{FOLDER}/customers", **values)
        strata = work.create(f"{FOLDER}/customer_strata", customers=customers)
        return strata, positions_of(work, self._transactions, customers)

"""Itemsets whose frequency neither their subsets nor their supersets explain (OPUS Miner)."""

from sqlmine.db import Table
from sqlmine.rules import Criteria
from sqlmine.rules.adjust import expected_counts
from sqlmine.rules.significance import quoted, with_adjusted, with_fisher
from sqlmine.search import Itemsets

FOLDER = "methods/self_sufficient"


def self_sufficient(generators: Itemsets, criteria: Criteria) -> Table:
    """No item of a generator is implied by the others, so only the tests are left to do."""
    assert criteria.critical_values is not None
    work, longest = generators.work, generators.longest
    critical, strata = quoted(work, criteria.critical_values.for_itemsets(longest)), criteria.strata

    def passing(
        parts: Table, counts: Table | None = None, lost: Table | None = None, size: int = 0
    ) -> Table:
        """Given `counts` by band, each split must pass the adjusted test too."""
        tests = work.create(
            f"{FOLDER}/splits", parts=parts, lost=lost, size=size, itemsets=generators
        )
        if counts:
            expected = expected_counts(tests, generators, strata, counts=counts, lost=lost)
            tests = with_adjusted(tests, generators, strata, expected)
        tests = with_fisher(work, tests, only_positive=True)
        return work.create(f"{FOLDER}/passing", tests=tests, critical=critical)

    def one_smaller(larger: Table | None = None, among: Table | None = None) -> Table:
        return work.create(f"{FOLDER}/parts", larger=larger, among=among, itemsets=generators)

    def subsets_of(itemsets: Table) -> Table:
        tables = [one_smaller(among=itemsets)]
        while tables[-1].rows:
            tables.append(one_smaller(tables[-1]))
        return work.materialize(work.union(tables))

    # Splitting off one item rules out nearly all, before the other splits are listed.
    parts = subsets_of(passing(one_smaller()))
    sought = work.create(f"{FOLDER}/sought", parts=parts, itemsets=generators)
    counts = strata.by_band(generators, sought)
    productive = passing(parts, counts)
    if not productive.rows:
        return productive

    parts = subsets_of(productive)
    sought = work.create(f"{FOLDER}/sought", parts=parts, itemsets=generators)
    cover = generators.cover(sought, longest, strata.band_positions)
    covers = cover.summarise("search/cover/bitmaps")
    sufficient = work.create("db/head", relation=productive, rows=0)
    for size in range(longest, 1, -1):
        values = {"parts": parts, "covers": covers, "sufficient": sufficient, "size": size}
        with work.engine.joining_as_written():
            lost = work.create(f"{FOLDER}/lost", lines=generators.transactions.lines, **values)
        sufficient = work.materialize(work.union([sufficient, passing(parts, counts, lost, size)]))
    return sufficient

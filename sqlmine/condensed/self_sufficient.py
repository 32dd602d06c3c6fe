"""Itemsets whose frequency neither their subsets nor their supersets explain (OPUS Miner)."""

from sqlmine.cover import Cover
from sqlmine.search import Found
from sqlmine.significance import Levels, with_fisher
from sqlmine.workspace import Table, Workspace

FOLDER = "condensed/sufficient"


def self_sufficient(work: Workspace, generators: Found, levels: Levels) -> Table:
    """No item of a generator is implied by the others, so only the tests are left to do."""
    lookup, longest = generators.lookup, generators.longest
    critical = {j: work.engine.sealed(x) for j, x in levels.for_itemsets(longest).items()}

    def passing(parts: Table, lost: Table | None = None, size: int = 0) -> Table:
        splits = work.create(
            "splits", f"{FOLDER}/splits", parts=parts, lost=lost, size=size, **lookup
        )
        tests = with_fisher(work, splits, only_positive=True)
        return work.create("passing", f"{FOLDER}/passing", tests=tests, levels=critical)

    def subsets_of(itemsets: Table) -> Table:
        tables = [work.create("parts", f"{FOLDER}/parts", larger=None, among=itemsets, **lookup)]
        while tables[-1].rows:
            tables.append(
                work.create("parts", f"{FOLDER}/parts", larger=tables[-1], among=None, **lookup)
            )
        return work.create("parts", "union", tables=tables)

    # Splitting off one item rules out nearly all, before the other splits are listed.
    likely = passing(work.create("parts", f"{FOLDER}/parts", larger=None, among=None, **lookup))
    productive = passing(subsets_of(likely))
    if not productive.rows:
        return productive

    parts = subsets_of(productive)
    sought = work.create("sought", f"{FOLDER}/sought", parts=parts, **lookup)
    holders = Cover(work, generators.encoded, sought, longest).summarise(
        "holders", f"{FOLDER}/holders"
    )
    sufficient = work.create("sufficient", "no_rows", table=productive)
    for size in range(longest, 1, -1):
        values = {"parts": parts, "holders": holders, "sufficient": sufficient, "size": size}
        with work.engine.joining_as_written():
            lost = work.create("lost", f"{FOLDER}/lost", lines=generators.encoded.lines, **values)
        sufficient = work.create(
            "sufficient", "union", tables=[sufficient, passing(parts, lost, size)]
        )
    return sufficient

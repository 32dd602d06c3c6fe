"""Counts itemsets that the search did not count, or counted in only some of the transactions."""

from dataclasses import replace

from sqlmine.cover import Cover
from sqlmine.encode import Encoded, Prepared, Thresholds
from sqlmine.search import Found, require_distinct_keys
from sqlmine.search.lattice import Level
from sqlmine.workspace import Table, Workspace


def sizes_of(work: Workspace, itemsets: Table) -> dict[int, int]:
    rows = work.fetch("itemsets/sizes", itemsets=itemsets)
    return {int(row["size"]): int(row["itemsets"]) for row in rows}


def including(
    work: Workspace, found: Found, assembled: Table, *, is_counted: bool = False
) -> Found:
    """The same, but with these itemsets among those that can be looked up."""
    distinct = work.create(
        "distinct", "itemsets/distinct", assembled=assembled, is_counted=is_counted, **found.lookup
    )
    new = work.create("unknown", "itemsets/unknown", these=distinct, known=found.itemsets)
    if not new.rows:
        return found
    if not is_counted:
        new = _count(work, found.encoded, new, max(sizes_of(work, new)), is_recount=False)
    itemsets = work.create("itemsets", "union", tables=[found.itemsets, new])
    require_distinct_keys(work, itemsets)
    return replace(found, itemsets=itemsets, sizes=sizes_of(work, itemsets))


def recounted(work: Workspace, found: Found, whole: Prepared, thresholds: Thresholds) -> Found:
    """The same itemsets, counted in all of the transactions."""
    encoded = found.encoded.over(whole).at(thresholds)
    itemsets = _count(work, encoded, found.itemsets, found.longest, is_recount=True)
    return replace(found, encoded=encoded, itemsets=itemsets)


def showing_only(work: Workspace, found: Found, listed: Table) -> Found:
    """The same, but with only these itemsets to publish, and the items and pairs within them."""
    levels = []
    for size in (1, 2):
        table = work.create("used", "itemsets/within", listed=listed, size=size, **found.lookup)
        levels.append(Level(table.sql, table.rows, size))
    return replace(found, listed=listed, first_levels=levels)


def strengths(work: Workspace, found: Found) -> Table:
    """What an itemset's own collective strength needs, by inclusion and exclusion."""
    members = work.create("members", "measures/absence_members", **found.lookup)
    tables: list[Table] = []
    for place in range(1, found.longest + 1):
        values = {"members": members, "place": place, "earlier": tables and tables[-1]}
        tables.append(work.create(f"absence_{place}", "measures/absence", **values, **found.lookup))
    return work.create("strengths", "measures/strengths", tables=tables)


def _count(
    work: Workspace, encoded: Encoded, sought: Table, longest: int, *, is_recount: bool
) -> Table:
    counts = Cover(work, encoded, sought, longest).summarise("counts", "itemsets/counts")
    return work.create(
        "counted",
        "itemsets/counted",
        sought=sought,
        counts=counts,
        is_recount=is_recount,
        segments=encoded.segments,
        salt=encoded.salt,
    )

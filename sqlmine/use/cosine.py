"""The usual item-to-item recommender, as a yardstick. It learns from the run's own source."""

import math
from typing import Any

from sqlmine.db import Table, Workspace
from sqlmine.db.matching import Patterns
from sqlmine.errors import Error, LimitError
from sqlmine.search.neighbours import count_neighbours
from sqlmine.store.run import StoredRun
from sqlmine.use.new_lines import AS_THE_RUN_DID, read_new_lines

FOLDER = "use/evaluate/cosine"
NEIGHBOURS = 100
MOST_SOURCE_ROWS = 10_000_000
MOST_OCCURRENCES = 100_000_000
# Each line brings its neighbours, so more than these are sampled.
MOST_TESTED_LINES = 100_000
SAMPLING_PERIOD = 997


class UnavailableError(Exception):
    """Says why, as the end of a sentence."""


def offers_by_cosine(
    work: Workspace,
    stored: StoredRun,
    marked: Table,
    allowed: Patterns | None,
    values: dict[str, Any],
) -> tuple[Table, Table]:
    """The lines that were tested, and their baskets' offers.

    An item scores the sum of its cosines with the items that a basket shows.
    """
    if stored.summary.source_rows > MOST_SOURCE_ROWS:
        raise UnavailableError(f"the run read over {MOST_SOURCE_ROWS:,} rows")
    if not (source := stored.summary.source_to_reopen):
        raise UnavailableError(f"the run read {stored.summary.source}")
    try:
        baskets, transactions, run = read_new_lines(
            work, stored, source, {}, AS_THE_RUN_DID, is_for_counting=True
        )
    except Error as error:
        raise UnavailableError("the run's source can no longer be read as it was") from error
    named = work.create("use/evaluate/named", baskets=baskets, allowed=allowed, run=run)
    items = work.create(f"{FOLDER}/items", named=named, run=run)
    held = work.create(f"{FOLDER}/held", named=named, items=items, run=run)
    try:
        counted = count_neighbours(work, held, transactions.lines, MOST_OCCURRENCES)
    except LimitError as error:
        raise UnavailableError(f"the source holds over {MOST_OCCURRENCES:,} pairs") from error
    if marked.rows > MOST_TESTED_LINES:
        kept = math.ceil(SAMPLING_PERIOD * MOST_TESTED_LINES / marked.rows)
        marked = work.create(f"{FOLDER}/sample", marked=marked, kept=kept, period=SAMPLING_PERIOD)
    visible = work.create(f"{FOLDER}/visible", marked=marked, items=items, **values)
    tables = {"items": items, "visible": visible}
    nearest = work.create(f"{FOLDER}/nearest", most=NEIGHBOURS, **tables, **counted)
    work.drop(named, held, *counted.values())
    return marked, work.create(f"{FOLDER}/offers", nearest=nearest, **tables, **values)

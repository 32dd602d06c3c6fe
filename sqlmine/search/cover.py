"""An itemset's cover is the transactions that hold it. This finds any itemset's, with bitmaps."""

import math
from typing import Any

from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions
from sqlmine.encode.lines import Lines

WORDS_PER_BATCH = 50_000_000


def positions_of(work: Workspace, transactions: Transactions, strata: Table | None = None) -> Table:
    """Each transaction's bits. With `strata`, a word holds transactions of only one stratum."""
    values = {"lines": transactions.lines, "weight_bits": transactions.totals.weight_bits}
    return work.create("search/cover/positions", strata=strata, **values)


class Cover:
    """`sought` has a row per different itemset: an `itemset_id`, and up to `longest` `item_ids`."""

    def __init__(
        self,
        work: Workspace,
        lines: Lines,
        positions: Table,
        items: Table,
        sought: Table,
        longest: int,
    ) -> None:
        self._work, self._longest = work, longest
        # What sql/search/cover/held.sql reads.
        self.inputs = {"sought": sought, "items": items, "lines": lines, "positions": positions}

    def counts(self) -> Table:
        return self.summarise("search/cover/counts")

    def summarise(self, template: str, **values: Any) -> Table:
        """The template's rows for the `covers` of each size, which step.sql describes.

        Itemsets that start with the same rare items share the work of intersecting them.
        """
        work, longest, load = self._work, self._longest, 1
        paths = work.create("search/cover/paths", longest=longest, **self.inputs)
        words = work.create("search/cover/words", **self.inputs)
        for row in work.fetch_if_live("search/cover/load", paths=paths, words=words):
            longest, load = (max(int(row[name]), 1) for name in ("longest", "word_count"))
        parts, batches = [], math.ceil(load / WORDS_PER_BATCH)
        with work.engine.joining_as_written():
            for batch in range(batches):
                covers = None
                step = {"paths": paths, "words": words, "batch": batch, "batches": batches}
                for depth in range(1, longest + 1):
                    shorter: Table | None = covers
                    covers = work.create("search/cover/step", depth=depth, shorter=shorter, **step)
                    work.drop(shorter)
                    parts.append(
                        work.create(template, covers=covers, depth=depth, **self.inputs, **values)
                    )
                work.drop(covers)
        whole = work.create("db/union", tables=parts)
        work.drop(paths, words, *parts)
        return whole

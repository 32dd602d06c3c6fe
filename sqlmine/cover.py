"""Which transactions hold these itemsets? Answered with bitmaps, for any itemsets at all."""

import math
from functools import cached_property
from typing import Any

from sqlmine.encode import Encoded
from sqlmine.search.lattice import shares
from sqlmine.workspace import Table, Workspace

WORDS_PER_SHARE = 50_000_000


class Cover:
    """`sought` has a row per different itemset: a unique `node`, and up to `longest` `ranks`."""

    def __init__(self, work: Workspace, encoded: Encoded, sought: Table, longest: int) -> None:
        self._work, self._encoded, self._sought, self._longest = work, encoded, sought, longest

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """What sql/cover/held.sql reads."""
        lines, planes = self._encoded.lines, self._encoded.planes
        return {
            "sought": self._sought,
            "items": self._encoded.items,
            "lines": lines,
            "positions": self._work.create(
                "positions", "cover/positions", lines=lines, planes=planes
            ),
        }

    def summarise(self, label: str, template: str, **values: Any) -> Table:
        """The template's rows for the `holders` of each size. sql/cover/step.sql describes those.

        Itemsets that start with the same rare items share the work of intersecting them.
        """
        work, longest, load = self._work, self._longest, 1
        paths = work.create("paths", "cover/paths", longest=longest, **self.inputs)
        words = work.create("words", "cover/words", **self.inputs)
        for row in work.peek("cover/load", paths=paths, words=words):
            longest, load = (max(int(row[name]), 1) for name in ("longest", "word_count"))
        parts = []
        with work.engine.joining_as_written():
            for share in shares(math.ceil(load / WORDS_PER_SHARE)):
                shorter = None
                for depth in range(1, longest + 1):
                    step = {"paths": paths, "words": words, "share": share, "shorter": shorter}
                    holders = work.create(f"holders_{depth}", "cover/step", depth=depth, **step)
                    work.drop(shorter)
                    found = {"holders": holders, "depth": depth, **self.inputs, **values}
                    parts.append(work.create(f"{label}_{depth}", template, **found))
                    shorter = holders
                work.drop(shorter)
        whole = work.create(label, "union", tables=parts)
        work.drop(paths, words, *parts)
        return whole

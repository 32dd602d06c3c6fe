"""Closed and maximal sets from the generators alone, with no further look at the transactions."""

from dataclasses import dataclass
from typing import Any

from sqlmine.options import Options
from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True)
class Closures:
    table: Table
    """A row per generator, with its closure."""
    steps: Table | None
    """Where one more item leads from each generator, if rules need that."""


def find_closures(work: Workspace, found: Found, options: Options) -> Closures:
    only_maximal = options.itemsets == "maximal"
    shared: dict[str, Any] = {**found.lookup, "singles": found.levels[0]}
    counted = {level.size: level for level in found.counted}
    min_confidence = options.min_confidence and work.engine.sealed(options.min_confidence)
    closures, steps = [], []
    extensions: Table | None = None
    for level in found.levels[: options.max_length]:
        shorter, extensions = extensions, None
        if counted and level.rows:
            with work.engine.joining_as_written():
                subsets = work.create(
                    "subsets", "condensed/subsets", extensions=shorter, level=level, **shared
                )
                extensions = work.create(
                    f"extensions_{level.size}",
                    "condensed/extensions",
                    level=level,
                    shorter=shorter,
                    subsets=subsets,
                    counted=counted.get(level.size + 1),
                    **shared,
                )
            work.drop(shorter, subsets)
        values = {"level": level, "extensions": extensions, "max_length": options.max_length}
        closures.append(
            work.create(
                "closures", "condensed/closures", only_maximal=only_maximal, **values, **shared
            )
        )
        if extensions and options.rules and not only_maximal:
            steps.append(
                work.create("steps", "condensed/steps", min_confidence=min_confidence, **values)
            )
    work.drop(extensions)
    return Closures(
        work.create("closures", "union", tables=closures),
        work.create("steps", "union", tables=steps) if steps else None,
    )

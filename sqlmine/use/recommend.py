"""For each basket, the best items that it lacks."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlmine import source as sources
from sqlmine.encode.transactions import row_terms
from sqlmine.engines import Engine, Row
from sqlmine.errors import Error
from sqlmine.handle import Handle
from sqlmine.matching import look_up
from sqlmine.options.declared import checked
from sqlmine.options.kinds import COUNT, one_of
from sqlmine.quoting import Name, seal, unseal
from sqlmine.result_table import ResultTable
from sqlmine.use.baskets import Baskets, absent_items, columns_of, open_like, read_baskets
from sqlmine.use.own_table import own_table
from sqlmine.use.stored import Stored, as_text, binned, segment_values, stored_measure
from sqlmine.workspace import workspace

MOST_FILLED = 1000
SHORTEST_CHECK = 3


@dataclass(frozen=True)
class Recommendations(ResultTable):
    baskets: int = 0
    answered: int = 0
    """The baskets for which a rule suggested something."""
    notes: tuple[str, ...] = ()

    @property
    def coverage(self) -> float | None:
        return self.answered / self.baskets if self.baskets else None


@dataclass(frozen=True)
class Scoring:
    top: int | None
    rank_by: str
    fallback: str | None

    def __post_init__(self) -> None:
        if self.top is not None:
            checked("top", COUNT, self.top)
        if self.fallback is not None:
            checked("fallback", one_of("popular"), self.fallback)
            if self.top is None or self.top > MOST_FILLED:
                raise Error(f"fallback fills up to top, which must be at most {MOST_FILLED:,}.")

    def values(self, handle: Handle, engine: Engine) -> dict[str, Any]:
        return {
            "run": Stored.of(handle, engine),
            "top": self.top and int(self.top),
            "ranking": stored_measure(handle, engine, self.rank_by),
            "fallback": self.fallback,
            "usual_length": max(len(handle.run.levels) - 1, SHORTEST_CHECK),
            "item_count": handle.run.item_count,
            "guard": None,
            "uses_rules": True,
            "is_for_evaluation": False,
            # RANK is a reserved word on some engines.
            "rank_column": engine.sealed(Name.parse("rank", engine.dialect)),
        }


def for_table(
    handle: Handle,
    source: Any,
    scoring: Scoring,
    keywords: Mapping[str, Any],
    output: Path | None = None,
) -> Recommendations:
    with own_table(handle, "recommendations", source, keywords, output) as target:
        work, values = target.work, scoring.values(handle, target.work.engine)
        baskets, prepared, values["run"] = read_baskets(work, handle, source, keywords)
        offered = work.create("offered", "use/recommend", baskets=baskets, **values)
        [row] = work.fetch("use/answered", table=offered, **values)
        # Most items are absent from a few baskets, so that is news only if nothing matched.
        notes = [] if row["answered"] else absent_items(work, handle, baskets, values["run"])
        return Recommendations(
            **vars(target.write(offered)),
            baskets=prepared.totals.transactions,
            answered=int(row["answered"]),
            notes=tuple(notes),
        )


def for_one_basket(
    handle: Handle, items: Iterable[object], scoring: Scoring, segment: Mapping[str, Any] | None
) -> list[Row]:
    with handle.connected() as engine:
        values = scoring.values(handle, engine)
        given = [binned(handle, item) for item in as_text(items)]
        names = [engine.sealed(name) for name in _held(engine, values["run"], given)]
        filled = [
            pattern
            for column, pattern in zip(
                handle.run.roles["columns"], values["run"].attributes, strict=False
            )
            if any(item.startswith(f"{column}=") for item in given)
        ]
        segment_sql = segment_values(handle, engine, segment)
        select = engine.select(
            "use/one_basket", names=names, filled=filled, segment=segment_sql, **values
        )
        rows = engine.fetch(engine.readable(select))
    # Some engines fill an unmatched row with zeros.
    unexplained = dict.fromkeys(("confidence", "lift", "antecedent"))
    return [
        {"item": row["item"], "rank": rank} | row | (unexplained if row["is_fallback"] else {})
        for rank, row in enumerate(rows, 1)
    ]


def _held(engine: Engine, run: Stored, given: list[str]) -> list[str]:
    """The run's items that these names and codes stand for."""
    codes = run.names if run.has_taxonomy else run.items
    meant = [*look_up(engine, run.items, "item", given).values()]
    if run.names:
        meant += look_up(engine, codes, "code", given, giving="item").values()
    return sorted({text for texts in meant for text in texts})


def as_select(
    handle: Handle, source: Any, scoring: Scoring, view: str | None, keywords: Mapping[str, Any]
) -> str:
    """One SELECT that needs no scratch table, and so follows both the baskets and the rules."""
    if not isinstance(source, str) or sources.is_file(source):
        raise Error("A view reads a table or a SELECT. Load the baskets into a table.")
    with handle.connected(checks_after=False) as engine, workspace(engine, handle.into) as work:
        resolved, options = open_like(work, handle, source, keywords)
        reading = resolved.reading
        if reading.layout != "long" or reading.time or reading.context:
            raise Error("A view reads the long layout, with no visits and no context.")
        keys, by = columns_of(reading)
        rows = engine.select("encode/rows", **row_terms(engine, resolved, options, keys, by))
        [subquery] = engine.statements("subquery", rows)
        baskets = Baskets(seal(unseal(subquery)), 0, keys, by)
        values = scoring.values(handle, engine)
        values["run"] = values["run"].facing(engine, baskets, by)
        values["guard"] = engine.sealed(json.dumps(handle.run.segment_columns, ensure_ascii=False))
        select = engine.select("use/recommend", baskets=baskets, **values)
        handle.require_current(engine)
        if view is not None:
            name = Name.parse(view, engine.dialect)
            sources.refuse_to_replace(source, [name], engine.dialect)
            with engine.snapshot():
                engine.create_view(name, select)
        return unseal(select)

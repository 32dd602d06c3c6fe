"""For each basket, the best items that it lacks."""

import json
import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from sqlmine import read
from sqlmine.db import Engine, Name, Row, open_workspace
from sqlmine.db.matching import look_up
from sqlmine.db.quoting import expand, verbatim
from sqlmine.encode.rows import row_terms
from sqlmine.errors import Error, near_matches
from sqlmine.options.declare import checked
from sqlmine.options.kinds import COUNT, one_of
from sqlmine.store.result_table import ResultTable
from sqlmine.store.run import StoredRun
from sqlmine.use.derived_table import derived_table
from sqlmine.use.new_lines import NewLines, absent_items, columns_of, open_like, read_new_lines
from sqlmine.use.run_tables import RunTables, as_text, binned, segment_values, stored_measure

MOST_FILLED = 1000
SHORTEST_CHECK = 3
MOST_MATCHED = 3

log = logging.getLogger("sqlmine")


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
    top: int | None = 5
    rank_by: str | None = None
    fallback: str | None = None

    @classmethod
    def split_from(cls, keywords: Mapping[str, Any]) -> tuple[Self, dict[str, Any]]:
        """Also gives the other keywords, which say how to read the baskets."""
        own = {name: keywords[name] for name in keywords.keys() & vars(cls()).keys()}
        return cls(**own), {name: keywords[name] for name in keywords.keys() - own.keys()}

    def __post_init__(self) -> None:
        if self.top is not None:
            checked("top", COUNT, self.top)
        if self.fallback is not None:
            checked("fallback", one_of("popular"), self.fallback)
            if self.top is None or self.top > MOST_FILLED:
                raise Error(f"fallback fills up to top, which must be at most {MOST_FILLED:,}.")

    def values(self, stored: StoredRun, engine: Engine) -> dict[str, Any]:
        usual = stored.summary.ranking if stored.summary.options["top_per_item"] else "confidence"
        return {
            "run": RunTables.of(stored, engine),
            "top": self.top and int(self.top),
            "ranking": stored_measure(stored, engine, self.rank_by or usual),
            "fallback": self.fallback,
            "usual_length": max(len(stored.summary.levels) - 1, SHORTEST_CHECK),
            "item_count": stored.summary.item_count,
            "guard": None,
            "uses_rules": True,
            "is_for_evaluation": False,
        }


def for_table(
    stored: StoredRun,
    source: Any,
    segment: Mapping[str, Any] | None,
    options: Mapping[str, Any],
    output: Path | None = None,
) -> Recommendations:
    scoring, keywords = Scoring.split_from(options)
    if segment:
        raise Error("segment is for one basket. A table's baskets have their own columns.")
    with derived_table(stored, "recommendations", source, keywords, output) as target:
        work, values = target.work, scoring.values(stored, target.work.engine)
        baskets, transactions, values["run"] = read_new_lines(work, stored, source, keywords)
        offered = work.create("use/recommend", baskets=baskets, **values)
        [row] = work.fetch("use/answered", table=offered, **values)
        # Most items are absent from a few baskets, so that is news only if nothing matched.
        notes = [] if row["answered"] else absent_items(work, stored, baskets, values["run"])
        return Recommendations(
            **vars(target.write(offered)),
            baskets=transactions.totals.transactions,
            answered=int(row["answered"]),
            notes=tuple(notes),
        )


def for_one_basket(
    stored: StoredRun,
    items: Iterable[object],
    segment: Mapping[str, Any] | None,
    options: Mapping[str, Any],
) -> list[Row]:
    scoring, keywords = Scoring.split_from(options)
    for name in (name for name, value in keywords.items() if value is not None):
        raise Error(f"{name} is for a table of baskets, not for one basket.")
    with stored.connected() as engine:
        values = scoring.values(stored, engine)
        given = [binned(stored, item) for item in as_text(items)]
        meant = _meant(engine, values["run"], given)
        names = [engine.quoted(name) for name in sorted({t for ts in meant.values() for t in ts})]
        _name_unknown(engine, values["run"], [item for item in given if item not in meant])
        filled = [
            pattern
            for column, pattern in zip(
                stored.summary.roles["columns"], values["run"].attributes, strict=False
            )
            if any(item.startswith(f"{column}=") for item in given)
        ]
        segment_sql = segment_values(stored, engine, segment)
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


def _meant(engine: Engine, run: RunTables, given: list[str]) -> dict[str, list[str]]:
    """The run's items that each of these names and codes stands for, if any."""
    meant = look_up(engine, run.items, "item", given)
    if run.names:
        codes = run.names if run.has_taxonomy else run.items
        for code, items in look_up(engine, codes, "code", given, giving="item").items():
            meant[code] = [*meant.get(code, ()), *items]
    return meant


def _name_unknown(engine: Engine, run: RunTables, unknown: list[str]) -> None:
    """An application that has silenced these warnings does not pay for the near matches."""
    if unknown and log.isEnabledFor(logging.WARNING):
        known = run.spellings(engine)
        for at, item in enumerate(unknown):
            near = near_matches(item, known) if at < MOST_MATCHED else ""
            log.warning(
                "Ignored: the run has no item %r. It may be rare, or misspelt.%s", item, near
            )


def as_select(stored: StoredRun, source: Any, view: str | None, options: Mapping[str, Any]) -> str:
    """One SELECT that needs no scratch table, and so follows both the baskets and the rules."""
    scoring, keywords = Scoring.split_from(options)
    if not isinstance(source, str) or read.is_file(source):
        raise Error("A view reads a table or a SELECT. Load the baskets into a table.")
    with (
        stored.connected(checks_after=False) as engine,
        open_workspace(engine, stored.into) as work,
    ):
        resolved, reading = open_like(work, stored, source, keywords)
        roles = resolved.roles
        if roles.layout != "long" or roles.time or roles.context:
            raise Error("A view reads the long layout, with no visits and no context.")
        keys, by = columns_of(roles)
        rows = engine.select("encode/rows", **row_terms(engine, resolved, reading.where, keys, by))
        [subquery] = engine.statements("subquery", rows)
        baskets = NewLines(verbatim(expand(subquery)), 0, keys, by)
        values = scoring.values(stored, engine)
        values["run"] = values["run"].facing(engine, baskets, by)
        values["guard"] = engine.quoted(
            json.dumps(stored.summary.segment_columns, ensure_ascii=False)
        )
        select = engine.select("use/recommend", baskets=baskets, **values)
        stored.require_current(engine)
        if view is not None:
            name = Name.parse(view, engine.dialect)
            read.refuse_to_replace(source, [name], engine.dialect)
            with engine.snapshot():
                engine.create_view(name, select)
        return expand(select)

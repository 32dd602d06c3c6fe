"""Writes the result tables: all of them, or none."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any

from sqlmine.engines import Engine
from sqlmine.options import Options
from sqlmine.quoting import Name
from sqlmine.rules import Rules
from sqlmine.search import Found
from sqlmine.source import describe
from sqlmine.summary import FORMAT_VERSION, TABLES, kinds_of, replaced_names, table_name
from sqlmine.workspace import Table, Workspace


@dataclass(frozen=True)
class Run:
    source: str
    options: Options
    into: Name
    started: float | None = field(default_factory=time.time)
    """None for a script, which runs later."""
    origin: Mapping[str, Any] = field(default_factory=lambda: {"has_name": False, "files": []})
    """Whether the source can be found again, its `path` if it has one, and all `files` read."""
    before_commit: Callable[[dict[str, str]], None] = lambda tables: None
    """Gets the new tables by kind. If it fails, they replace nothing."""
    own_options: Mapping[str, Any] = field(default_factory=dict)
    """Those of a GUHA run, which has `options` only for its reading and its search."""

    @property
    def stored_options(self) -> dict[str, Any]:
        tables = {name: getattr(self.options, name) for name in ("taxonomy", "known")}
        described = {name: describe(table) for name, table in tables.items() if table is not None}
        return dict(self.own_options) or vars(self.options) | described

    @property
    def names(self) -> tuple[list[Name], list[Name]]:
        return replaced_names(self.into, kinds_of(self.stored_options))


@dataclass(frozen=True)
class Mined:
    found: Found
    rules: Rules
    negative: Table | None = None
    strengths: Table | None = None
    """What the itemsets' own collective strength needs."""


def publish(work: Workspace, run: Run, mined: Mined) -> None:
    found = mined.found
    engine, encoded = work.engine, found.encoded
    segments, named = encoded.segments, encoded.prepared.named
    by = segments.columns if segments else {}
    values = {
        **found.lookup,
        "rules": mined.rules,
        "negative": mined.negative,
        "strengths": mined.strengths,
        "named": named,
        "listed": found.listed,
        "has_context": bool(run.options.context),
        "measures": run.options.extra_measures,
        "items": encoded.items,
        "levels": found.first_levels,
        "labels": None if named.depths else named.labels,
        "by": {column: engine.sealed(Name(name)) for column, name in by.items()},
    }
    values["itemsets"] = work.create("named", "publish/named", **values)
    write_results(work, run, found, **values)


def write_results(work: Workspace, run: Run, found: Found, /, **values: Any) -> None:
    """`values` are for the templates of the run's tables."""
    engine, encoded, kinds = work.engine, found.encoded, kinds_of(run.stored_options)
    with engine.publishing(*run.names) as write:
        counts, tables = dict.fromkeys(TABLES.values(), "0"), {}
        for kind in kinds:
            select = engine.select(f"publish/{kind}", kind=kind, **values)
            tables[kind], rows = write(table_name(run.into, kind), select)
            counts[TABLES[kind]] = str(rows)
        summary = engine.select(
            "publish/run",
            totals=encoded.prepared.totals.table,
            min_count=encoded.min_count,
            item_counts=found.item_counts,
            counts=counts,
            **_facts(engine, run, found),
        )
        tables["run"], _ = write(table_name(run.into, "run"), summary)
        run.before_commit({kind: engine.sealed(name) for kind, name in tables.items()})


def _facts(engine: Engine, run: Run, found: Found) -> dict[str, str]:
    """The columns of `_run` that only Python knows, as SQL."""
    started, prepared = run.started, found.encoded.prepared
    bins = {column: list(map(asdict, bins)) for column, bins in prepared.bins.items()}
    facts: dict[str, str | float | None] = {
        "format_version": FORMAT_VERSION,
        "algorithm": found.algorithm,
        "source": run.source,
        "options": _json(run.stored_options),
        "reading": str(prepared.reading),
        "roles": _json(prepared.reading.roles | dict(run.origin)),
        "segment_columns": _json(prepared.reading.segment_columns),
        "bins": _json(bins),
        "remarks": _json([*prepared.notes, *found.remarks]),
        "ungrouped_items": prepared.named.ungrouped_items,
        "negative_lines": prepared.negative_lines,
        "levels": _json([asdict(level) for level in found.stats]),
        "run_id": started and engine.run_id,
        "started_at": started and datetime.fromtimestamp(int(started), UTC).isoformat(),
        "seconds": started and round(time.time() - started, 4),
    }
    return {name: engine.sealed(fact) for name, fact in facts.items() if fact is not None}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)

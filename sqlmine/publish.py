"""Writes the result tables: all of them, or none."""

import json
import time
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime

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
        **vars(mined),
        "listed": found.listed,
        "measures": run.options.extra_measures,
        "items": encoded.items,
        "levels": found.first_levels,
        "labels": None if named.depths else named.labels,
        "by": {column: engine.sealed(Name(name)) for column, name in by.items()},
    }
    values["itemsets"] = work.create("named", "publish/named", **values)
    kinds = kinds_of(vars(run.options))
    with engine.publishing(*replaced_names(run.into, kinds)) as write:
        counts = dict.fromkeys(TABLES.values(), "0") | {
            TABLES[kind]: str(
                write(
                    table_name(run.into, kind),
                    engine.select(f"publish/{kind}", kind=kind, **values),
                )
            )
            for kind in kinds
        }
        summary = engine.select(
            "publish/run",
            totals=encoded.prepared.totals.table,
            min_count=encoded.min_count,
            item_counts=found.item_counts,
            counts=counts,
            **_facts(engine, run, found),
        )
        write(table_name(run.into, "run"), summary)


def _facts(engine: Engine, run: Run, found: Found) -> dict[str, str]:
    """The columns of `_run` that only Python knows, as SQL."""
    started, prepared = run.started, found.encoded.prepared
    tables = {name: getattr(run.options, name) for name in ("taxonomy", "known")}
    options = vars(run.options) | {k: describe(v) for k, v in tables.items() if v is not None}
    bins = {column: list(map(asdict, bins)) for column, bins in prepared.bins.items()}
    facts: dict[str, str | float | None] = {
        "format_version": FORMAT_VERSION,
        "algorithm": found.algorithm,
        "source": run.source,
        "options": _json(options),
        "reading": str(prepared.reading),
        "segment_columns": _json(list(prepared.reading.by)),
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

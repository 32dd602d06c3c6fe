"""Writes the result tables: all of them, or none."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from datetime import UTC, datetime
from typing import Any

from sqlmine.db import Engine, Name, Workspace
from sqlmine.methods.mined import Mined
from sqlmine.options.declare import OptionGroup
from sqlmine.read import describe, refuse_to_replace
from sqlmine.store.summary import FORMAT_VERSION, Summary
from sqlmine.store.tables import RUN_TABLES, kinds_of, table_name


@dataclass(frozen=True)
class Request:
    """What was asked for, which `_run` records."""

    source: Any
    options: OptionGroup
    into: Name
    origin: dict[str, Any] = field(default_factory=lambda: {"has_name": False, "files": []})
    started: float = field(default_factory=time.time)

    @property
    def inputs(self) -> dict[str, Any]:
        """The tables that were given beside the source."""
        tables = {name: vars(self.options).get(name) for name in ("taxonomy", "known")}
        return {name: table for name, table in tables.items() if table is not None}

    @property
    def stored_options(self) -> dict[str, Any]:
        return vars(self.options) | {name: describe(table) for name, table in self.inputs.items()}

    @property
    def names(self) -> tuple[list[Name], list[Name]]:
        """The tables to write, `_run` last, and those that only an earlier run can have written."""
        kinds = kinds_of(self.stored_options)
        written = [table_name(self.into, kind) for kind in (*kinds, "run")]
        return written, [table_name(self.into, kind) for kind in RUN_TABLES if kind not in kinds]

    def check(self, engine: Engine) -> None:
        """Fail before the search if the results would replace what is not an earlier run's."""
        written, unwritten = self.names
        for table in (self.source, *self.inputs.values()):
            refuse_to_replace(table, written + unwritten, engine.dialect)
        engine.check_results(written, unwritten)


@contextmanager
def publish(work: Workspace, request: Request, mined: Mined) -> Iterator[dict[str, str]]:
    """Gives the new tables by kind. They replace the earlier ones only if the block succeeds."""
    engine, itemsets, transactions = work.engine, mined.itemsets, mined.itemsets.transactions
    values = {
        **mined.tables,
        "tables": mined.tables,
        "itemsets": itemsets,
        "named": work.create("store/named", itemsets=itemsets),
        "names": transactions.names,
        "measures": mined.measures,
        "segments": transactions.totals.segments,
        "by": {own: engine.quoted(Name(name)) for own, name in transactions.totals.by.items()},
        "has_context": bool(transactions.roles.context),
    }
    tables, counts = {}, {table.count_column: "0" for table in RUN_TABLES.values()}
    with engine.publishing(*request.names) as write:
        for kind in kinds_of(request.stored_options):
            table = RUN_TABLES[kind]
            select = engine.select(f"store/{table.template or kind}", kind=kind, **values)
            tables[kind], rows = write(table_name(request.into, kind), select)
            counts[table.count_column] = str(rows)
        columns = {column.name: column.type is int for column in fields(Summary)}
        facts = _facts(work, request, mined) | counts
        summary = engine.select("store/run", columns=columns, facts=facts, itemsets=itemsets)
        tables["run"], _ = write(table_name(request.into, "run"), summary)
        yield {kind: engine.quoted(name) for kind, name in tables.items()}


def _facts(work: Workspace, request: Request, mined: Mined) -> dict[str, str]:
    """The columns of `_run` that only Python knows, as SQL."""
    itemsets, transactions = mined.itemsets, mined.itemsets.transactions
    roles = transactions.roles
    # A script knows neither times nor levels, and is told from other runs by the engine's clock.
    started = request.started if work.is_live else None
    details = {
        "finest": transactions.names.finest_prefix,
        "is_covering": "covering_rank" in mined.measures,
    }
    as_json = {
        "options": request.stored_options,
        "roles": roles.as_options | request.origin | details,
        "segment_columns": roles.segment_columns,
        "bins": {
            column: list(map(asdict, bins)) for column, bins in transactions.wide.bins.items()
        },
        "remarks": [*transactions.notes, *mined.notes],
        "levels": list(map(asdict, itemsets.stats if started else ())),
    }
    facts: dict[str, str | float | None] = {
        **{name: json.dumps(value, ensure_ascii=False) for name, value in as_json.items()},
        "format_version": FORMAT_VERSION,
        "algorithm": itemsets.algorithm,
        "source": describe(request.source),
        "reading": str(roles),
        "ungrouped_items": transactions.names.ungrouped_items,
        "negative_lines": transactions.negative_lines,
        "started_at": started and datetime.fromtimestamp(int(started), UTC).isoformat(),
        "seconds": started and round(time.time() - started, 4),
    }
    quoted = {
        name: "NULL" if fact is None else work.engine.quoted(fact) for name, fact in facts.items()
    }
    run_id = work.engine.quoted(work.engine.run_id) if started else "current_timestamp"
    return quoted | {"run_id": run_id, "min_count": str(itemsets.thresholds.lowest)}

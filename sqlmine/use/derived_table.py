"""The table that a use of a run writes beside the run's own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlmine import export
from sqlmine.db import Name, Table, Workspace, open_workspace
from sqlmine.export.target import Output
from sqlmine.read import refuse_to_replace
from sqlmine.read.inputs import input_files
from sqlmine.store.result_table import ResultTable, save
from sqlmine.store.run import StoredRun
from sqlmine.store.tables import table_name


@dataclass(frozen=True)
class DerivedTable:
    work: Workspace
    stored: StoredRun
    kind: str
    name: Name
    input_files: list[str]
    output: Output | None

    def write(self, rows: Table) -> ResultTable:
        """This comes last, as nothing may fail once the earlier table is gone."""
        engine, run = self.work.engine, self.stored.summary
        if self.output:
            save(engine, run, {self.kind: rows.sql}, self.kind, self.output, self.input_files)
        with engine.publishing([self.name], []) as write:
            write(self.name, engine.select("db/select_all", table=rows))
            self.stored.require_current(engine)
        name = self.name.written(engine.dialect)
        return ResultTable(name, rows.rows, self.kind, self.stored, self.input_files)


@contextmanager
def derived_table(
    stored: StoredRun, kind: str, source: Any, keywords: Mapping[str, Any], path: Path | None
) -> Iterator[DerivedTable]:
    """Fails before any work if the table, or the file to save it in, is not ours to replace."""
    name = table_name(stored.into, kind)
    with (
        export.output_for(path) as output,
        stored.connected(checks_after=False) as engine,
        open_workspace(engine, stored.into) as work,
    ):
        refuse_to_replace(source, [name], engine.dialect)
        engine.check_results([name], [])
        inputs = [
            *stored.summary.input_files,
            *input_files(engine, [source], keywords.get("where")),
        ]
        if output:
            output.refuse_inputs(engine, inputs)
        yield DerivedTable(work, stored, kind, name, inputs, output)

"""The table that a use of a run writes beside the run's own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlmine import export
from sqlmine.export.target import Output
from sqlmine.handle import Handle
from sqlmine.quoting import Name
from sqlmine.result_table import ResultTable, save
from sqlmine.source import refuse_to_replace
from sqlmine.source.inputs import input_files
from sqlmine.summary import table_name
from sqlmine.workspace import Table, Workspace, workspace


@dataclass(frozen=True)
class OwnTable:
    work: Workspace
    handle: Handle
    kind: str
    name: Name
    input_files: list[str]
    output: Output | None

    def write(self, rows: Table) -> ResultTable:
        """This comes last, as nothing may fail once the earlier table is gone."""
        engine, run = self.work.engine, self.handle.run
        if self.output:
            save(engine, run, {self.kind: rows.sql}, self.kind, self.output, self.input_files)
        with engine.publishing([self.name], []) as write:
            write(self.name, engine.select("select_all", table=rows))
            self.handle.require_current(engine)
        name = self.name.written(engine.dialect)
        return ResultTable(name, rows.rows, self.kind, self.handle, self.input_files)


@contextmanager
def own_table(
    handle: Handle, kind: str, source: Any, keywords: Mapping[str, Any], path: Path | None
) -> Iterator[OwnTable]:
    """Fails before any work if the table, or the file to save it in, is not ours to replace."""
    name = table_name(handle.into, kind)
    with (
        export.output_for(path) as output,
        handle.connected(checks_after=False) as engine,
        workspace(engine, handle.into) as work,
    ):
        refuse_to_replace(source, [name], engine.dialect)
        engine.check_results([name], [])
        filters = [where] if isinstance(where := keywords.get("where"), str) else []
        inputs = [*handle.run.input_files, *input_files(engine, [source], filters)]
        if output:
            output.refuse_inputs(engine, inputs)
        yield OwnTable(work, handle, kind, name, inputs, output)

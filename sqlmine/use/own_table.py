"""The table that a use of a run writes beside the run's own."""

from typing import Any

from sqlmine.engines import Engine
from sqlmine.handle import Handle
from sqlmine.result_table import ResultTable
from sqlmine.summary import table_name


class OwnTable:
    def __init__(self, handle: Handle, engine: Engine, kind: str) -> None:
        """Fails now, before any work, if the name is the user's."""
        self._handle, self._engine, self._kind = handle, engine, kind
        self.name = table_name(handle.into, kind)
        engine.check_results([self.name], [])

    def write(self, template: str, /, **values: Any) -> ResultTable:
        engine = self._engine
        with engine.publishing([self.name], []) as write:
            rows = int(write(self.name, engine.select(template, **values)))
        return ResultTable(self.name.written(engine.dialect), rows, self._kind, self._handle)

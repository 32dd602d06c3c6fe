"""Any engine without transactions: scratch tables lie beside the results, which are swapped in."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import ClassVar

from sqlmine.engines.base import Engine, Publish, ownership_mark
from sqlmine.errors import DatabaseError, finishing_with
from sqlmine.quoting import Name


class Warehouse(Engine):
    runs_in_this_process: ClassVar[set[str]] = set()

    @contextmanager
    def session(self, into: Name) -> Iterator[None]:
        self.runs_in_this_process.add(self.run_id)
        with finishing_with(lambda: self.runs_in_this_process.discard(self.run_id)):
            yield

    def may_be_running(self, run_id: str, longest_run: float) -> bool:
        return run_id in self.runs_in_this_process or super().may_be_running(run_id, longest_run)

    def create_scratch(self, name: Name, select: str) -> int:
        self.store("create_scratch", name, select)
        return self.count_rows(name)

    def store(self, macro: str, name: Name, select: str) -> None:
        self.run(macro, name, select)

    @contextmanager
    def publishing(self, written: list[Name], unwritten: list[Name]) -> Iterator[Publish]:
        staged: dict[Name, Name] = {}

        def stage(name: Name, select: str) -> int | str:
            staged[name] = self.scratch_name(name, f"new_{name.table.rpartition('_')[2].lower()}")
            return self.stage(staged[name], select)

        def drop_staged() -> None:
            with suppress(DatabaseError):
                for table in staged.values():
                    self.run("drop", table, "TABLE")

        with finishing_with(drop_staged):
            yield stage
            self.swap_in(staged, written[-1], unwritten)

    def stage(self, name: Name, select: str) -> int | str:
        macro = "create_staged" if hasattr(self.macros, "create_staged") else "create_scratch"
        self.store(macro, name, select)
        return self.count_rows(name)

    def swap_in(self, staged: dict[Name, Name], marker: Name, unwritten: list[Name]) -> None:
        """While the marker is away, readers know that the other tables may be mixed."""
        outdated = self.check_results(list(staged), unwritten)
        statements = self.swap_statements(staged, marker, outdated)
        # Ctrl-C reaches only the main thread, which then waits for the swap to finish.
        with ThreadPoolExecutor(1) as worker:
            worker.submit(self.run_all, statements).result()

    def swap_statements(
        self, staged: dict[Name, Name], marker: Name, outdated: list[Name]
    ) -> list[str]:
        def mark(name: Name) -> str:
            return self.sealed(ownership_mark(name))

        statements = self.statements("withdraw", marker, staged[marker], mark(marker))
        for name in outdated:
            statements += self.statements("drop", name, "TABLE")
        for name, table in staged.items():
            statements += self.statements("install", name, table, mark(name))
        return statements

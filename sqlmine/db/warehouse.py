"""Any engine without transactions: scratch tables lie beside the results, which are swapped in."""

import math
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

from sqlmine.db.engine import SCRATCH_NAME, Engine, Publish, ownership_mark
from sqlmine.db.quoting import Name
from sqlmine.errors import DatabaseError, Error, blaming, finishing_with

LONGEST_TURN_SECONDS = 3600


class Warehouse(Engine):
    runs_in_this_process: ClassVar[set[str]] = set()

    def __init__(self, connection: Any, dialect: str) -> None:
        super().__init__(connection, dialect)
        self._claims: list[Name] = []

    @contextmanager
    def session(self, into: Name) -> Iterator[None]:
        self.runs_in_this_process.add(self.run_id)
        with (
            finishing_with(lambda: self.runs_in_this_process.discard(self.run_id)),
            finishing_with(lambda: self._drop(self._claims)),
        ):
            yield

    def _drop(self, tables: Iterable[Name]) -> None:
        # On a lost connection this fails too, and must not hide the first error.
        with suppress(DatabaseError):
            for table in tables:
                self.run("drop", table, "TABLE")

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

        def stage(name: Name, select: str) -> tuple[Name, int | str]:
            staged[name] = self.scratch_name(name, f"new_{name.table.rpartition('_')[2].lower()}")
            return staged[name], self.stage(staged[name], select)

        with finishing_with(lambda: self._drop(staged.values())):
            yield stage
            self.swap_in(staged, written[-1], unwritten)

    def stage(self, name: Name, select: str) -> int | str:
        macro = "create_staged" if hasattr(self.macros, "create_staged") else "create_scratch"
        self.store(macro, name, select)
        return self.count_rows(name)

    def swap_in(self, staged: dict[Name, Name], marker: Name, unwritten: list[Name]) -> None:
        """While the marker is away, readers know that the other tables may be mixed."""
        self._take_turn(marker)
        outdated = self.check_results(list(staged), unwritten)
        statements = self.swap_statements(staged, marker, outdated)
        # Ctrl-C reaches only the main thread, which then waits for the swap to finish.
        with ThreadPoolExecutor(1) as worker:
            worker.submit(self.run_all, statements).result()

    def _take_turn(self, marker: Name) -> None:
        """Each run claims the results before it looks for rivals, so of two, one sees the other.

        A claim is a table whose name holds the marker's, and is longer than any result's. So it
        also shows, before anything is withdrawn, that the engine will take those names.
        """
        now, label = int(time.time()), f"claims_{marker.table}"
        self._claims.append(claim := marker.beside(f"{self.scratch_prefix}_{now}_{label}"))
        with blaming("into may be too long for this engine, or hold a character that it forbids"):
            self.store("create_scratch", claim, self.statements("claim")[0])
        for relation in self.relations(beside=marker):
            rival = SCRATCH_NAME.fullmatch(relation.name)
            if (
                rival
                and rival["label"].lower() == label.lower()
                and rival["run"] != self.run_id
                and now - int(rival["number"]) < LONGEST_TURN_SECONDS
                and self.may_be_running(rival["run"], math.inf)
            ):
                raise Error(
                    f"Another run is replacing {str(marker)!r}, so this one changed nothing. Run "
                    f"again, or choose another into. If that run is dead, drop {relation.name!r}."
                )

    def swap_statements(
        self, staged: dict[Name, Name], marker: Name, outdated: list[Name]
    ) -> list[str]:
        def install(name: Name, macro: str, limit: str = "") -> list[str]:
            mark = self.quoted(ownership_mark(name))
            if not self.macros.replaces_tables:
                return self.statements(macro, name, staged[name], mark)
            rows = self.statements("copy", staged[name], limit)[0]
            return self.statements(
                "create_marked", "CREATE OR REPLACE", "TABLE", name, rows, mark, self.macros
            )

        drops = [sql for name in outdated for sql in self.statements("drop", name, "TABLE")]
        installs = [sql for name in staged for sql in install(name, "install")]
        return [*install(marker, "withdraw", "LIMIT 0"), *drops, *installs]

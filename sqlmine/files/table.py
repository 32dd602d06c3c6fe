"""Text files with named columns, as one sheet. Only the columns that a run needs are loaded."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlmine.errors import Error
from sqlmine.files import lists
from sqlmine.files.column import Column
from sqlmine.files.conversion import convert
from sqlmine.files.expressions import Expressions
from sqlmine.files.records import FIGURE, TELLING_LINES, TOTAL, heads_figures
from sqlmine.files.text import TextFile, file_notes
from sqlmine.sheet import MISSING_WORDS, ROWS_SAMPLED, Loaded, Needs, Sheet, find_column, matching
from sqlmine.workspace import Table, Workspace


@dataclass
class Part(ABC):
    """One file of a table."""

    file: TextFile
    columns: list[str]
    has_decimal_points: bool
    """Whether 1.234 is sure to be less than two."""

    @abstractmethod
    def sample(self) -> Sequence[Sequence[str | None]]: ...

    @abstractmethod
    def load(self, positions: Mapping[str, int]) -> Table:
        """The columns at these positions, as trimmed text under these names."""

    @abstractmethod
    def line_of(self, position: int, value: str) -> int | None: ...

    def position(self, name: str) -> int:
        return self.columns.index(find_column(self.columns, name, str(self.file)))


class TextTable(Sheet):
    def __init__(self, work: Workspace, parts: Sequence[Part]) -> None:
        self._work, self._parts = work, parts
        columns = list(parts[0].columns)
        for part in parts[1:]:
            known = set(columns)
            columns += [n for n in part.columns if n not in known and not matching(columns, n)]
        super().__init__(columns)

    def sample(self) -> Sequence[Sequence[Any]]:
        rows = next(filter(None, (self._sample(part) for part in self._parts)), [])
        columns = [lists.sampled(values) for values in zip(*rows, strict=True)]
        return list(zip(*columns, strict=True))

    def _sample(self, part: Part) -> list[list[str | None]]:
        positions = {name: at for at, name in enumerate(part.columns)}
        return [
            [row[positions[name]] if name in positions else None for name in self.columns]
            for row in part.sample()[:ROWS_SAMPLED]
        ]

    def load(self, needs: Needs) -> Loaded:
        expressions = Expressions(needs.expressions, self.columns)
        wanted = [*needs.columns, *expressions.aliases.values()]
        # A wide table's row of sums is told by its first column, mined or not.
        margin = self.columns[:1] if needs.cells and self._all_have(self.columns[0]) else []
        stored = {name: f"c{at}" for at, name in enumerate(dict.fromkeys([*wanted, *margin]))}

        if needs.cells:
            for part in self._parts:
                _refuse_units(part)
        rows = self._load(stored)
        has_points = all(part.has_decimal_points for part in self._parts)
        columns = {
            name: Column(self._work, rows, name, sql, has_points, self._locate)
            for name, sql in stored.items()
        }
        self._refuse_total(rows, columns, needs, margin)
        self.notes += file_notes([part.file for part in self._parts])
        needed = {name: columns[name] for name in wanted}
        return convert(self._work, needed, needs, expressions, self.notes)

    def _all_have(self, name: str) -> bool:
        return all(part.columns.count(name) == 1 for part in self._parts)

    def _load(self, stored: Mapping[str, str]) -> Table:
        positions = [{sql: p.position(name) for name, sql in stored.items()} for p in self._parts]
        rows = self._parts[0].load(positions[0])
        for part, its_positions in zip(self._parts[1:], positions[1:], strict=True):
            loaded = part.load(its_positions)
            rows = self._work.append(rows, "file", "select_all", table=loaded)
            self._work.drop(loaded)
        if not rows.rows:
            raise Error(f"{self._parts[0].file} has a header, but no rows.")
        return rows

    def _locate(self, name: str, value: str) -> str:
        for part in self._parts:
            if line := part.line_of(part.position(name), value):
                return f"{part.file}, line {line}"
        return str(self._parts[0].file) if len(self._parts) == 1 else "One of the files"

    def _refuse_total(
        self, rows: Table, columns: Mapping[str, Column], needs: Needs, margin: list[str]
    ) -> None:
        """A spreadsheet's row of sums would pass for one more transaction."""
        if needs.cells:
            labels, empty = margin, None
        else:
            item, *labels = [*needs.lists, *needs.names] or [""]
            empty = columns[item].sql if item else None
        for label in labels:
            figures = [columns[name].sql for name in needs.cells if name != label]
            values = {"label": columns[label].sql, "empty": empty, "figures": figures}
            for row in self._work.fetch(
                "files/total_row", rows=rows, words=self._work.engine.sealed(TOTAL), **values
            ):
                raise Error(
                    f"{self._locate(label, row['label'])}: the row {row['label']!r} looks like a "
                    "sum. Remove that row."
                )


def _refuse_units(part: Part) -> None:
    """In a wide table, a second line of the header would pass for one more transaction."""
    sample = part.sample()
    if len(sample) <= TELLING_LINES or any(FIGURE.fullmatch(cell or "") for cell in sample[0]):
        return
    filled = [
        (at, top, set(filter(None, below)))
        for at, (top, *below) in enumerate(zip(*sample, strict=True))
        if top and top.lower() not in MISSING_WORDS
    ]
    if any(top in below for _, top, below in filled):
        return
    for at, top, below in filled:
        if heads_figures(top, list(below)):
            raise Error(
                f"{part.file}, line {part.line_of(at, top)}: {top!r} stands over the figures of "
                f"{part.columns[at]!r}, so this looks like a row of units. Remove that row."
            )

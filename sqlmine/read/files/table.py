"""Text files with named columns, as one reader. Only the columns that a run needs are loaded."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlmine.db import Table, Workspace
from sqlmine.errors import Error
from sqlmine.read.files import lists, non_data
from sqlmine.read.files.column import Column
from sqlmine.read.files.conversion import convert
from sqlmine.read.files.expressions import Expressions
from sqlmine.read.files.part import Part
from sqlmine.read.files.text import file_notes
from sqlmine.read.reader import ROWS_SAMPLED, Loaded, NeededColumns, Reader, matching


class TextTable(Reader):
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
            for row in part.first_rows[:ROWS_SAMPLED]
        ]

    def load(self, needs: NeededColumns) -> Loaded:
        expressions = Expressions(needs.expressions, self.columns)
        wanted = [*needs.columns, *expressions.aliases.values()]
        # A wide table's footer is told by its first column, mined or not.
        margin = self.columns[:1] if needs.cells and self._all_have(self.columns[0]) else []
        stored = {name: f"c{at}" for at, name in enumerate(dict.fromkeys([*wanted, *margin]))}

        named, is_wide = [*needs.lists, *needs.names], bool(needs.cells)
        for part in self._parts:
            if is_wide:
                non_data.refuse_units(part)
            non_data.refuse_false_names(part, needs.names)
        labels, contents = (margin, needs.cells) if is_wide else (named[1:], named[:1])
        # Asked before loading, which may use up what the first rows are read from.
        footers = {
            label: non_data.footer_pattern(self._parts[0], label, is_wide) for label in labels
        }
        rows = self._load(stored)
        has_points = all(part.has_decimal_points for part in self._parts)
        columns = {
            name: Column(self._work, rows, name, sql, has_points, self._locate)
            for name, sql in stored.items()
        }
        for label, pattern in footers.items():
            others = [columns[name] for name in contents if name != label]
            non_data.refuse_footer(columns[label], pattern, others, is_wide)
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
            rows = self._work.append(rows, "db/select_all", table=loaded)
            self._work.drop(loaded)
        if not rows.rows:
            raise Error(f"{self._parts[0].file} has a header, but no rows.")
        return rows

    def _locate(self, name: str, value: str) -> str:
        for part in self._parts:
            if line := part.line_of(part.position(name), value):
                return f"{part.file}, line {line}"
        return str(self._parts[0].file) if len(self._parts) == 1 else "One of the files"

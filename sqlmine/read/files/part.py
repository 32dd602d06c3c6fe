"""What a table needs from each of its files, whether CSV or JSON."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlmine.db import Table
from sqlmine.read.files.text import TextFile
from sqlmine.read.reader import find_column


@dataclass
class Part(ABC):
    """One file of a table."""

    file: TextFile
    columns: list[str]
    has_decimal_points: bool
    """Whether 1.234 is sure to be less than two."""

    @abstractmethod
    def _sample(self) -> Sequence[Sequence[str | None]]: ...

    @abstractmethod
    def load(self, positions: Mapping[str, int]) -> Table:
        """The columns at these positions, as trimmed text under these names."""

    @abstractmethod
    def line_of(self, position: int, value: str) -> int | None: ...

    @cached_property
    def first_rows(self) -> Sequence[Sequence[str | None]]:
        return self._sample()

    def first_values(self, name: str) -> list[str]:
        position = self.position(name)
        return [value for row in self.first_rows if (value := row[position])]

    def position(self, name: str) -> int:
        return self.columns.index(find_column(self.columns, name, str(self.file)))

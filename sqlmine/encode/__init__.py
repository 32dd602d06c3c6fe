"""From the source's rows to numbered items, with the totals that thresholds depend on."""

from dataclasses import dataclass, replace
from typing import Self

from sqlmine.encode.lines import Lines
from sqlmine.encode.prepare import Prepared, prepare
from sqlmine.encode.segments import Segments
from sqlmine.encode.totals import Thresholds
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.workspace import Table, Workspace

__all__ = ["Encoded", "Prepared", "Thresholds", "encode", "prepare"]


@dataclass(frozen=True)
class Encoded:
    prepared: Prepared
    lines: Lines
    items: Table
    kin: Table | None
    """Pairs that no itemset may hold."""
    transactions: int
    min_count: int
    """The lowest of any segment's."""
    segments: Segments | None
    salt: int
    """Decides the items' keys."""

    @property
    def planes(self) -> int:
        """How many binary digits the heaviest weight has. A script must allow for any."""
        heaviest = self.prepared.totals.heaviest_weight
        return max((heaviest if isinstance(heaviest, int) else LARGEST_NUMBER).bit_length(), 1)

    def at(self, thresholds: Thresholds) -> Self:
        return replace(self, min_count=thresholds.min_count, segments=thresholds.segments)

    def over(self, prepared: Prepared) -> Self:
        """The same items, in other transactions."""
        transactions = prepared.totals.transactions
        return replace(self, prepared=prepared, lines=prepared.lines, transactions=transactions)


def encode(work: Workspace, prepared: Prepared, thresholds: Thresholds, salt: int) -> Encoded:
    items = work.create(
        "items", "encode/items", line_counts=prepared.line_counts, salt=salt, **vars(thresholds)
    )
    return Encoded(
        prepared=prepared,
        lines=prepared.lines,
        items=items,
        kin=prepared.named.kin(work, items),
        transactions=prepared.totals.transactions,
        salt=salt,
        **vars(thresholds),
    )

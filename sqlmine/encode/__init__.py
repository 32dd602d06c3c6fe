"""From the source's rows to numbered items, with the totals that thresholds depend on."""

from dataclasses import dataclass

from sqlmine.encode.lines import Lines
from sqlmine.encode.prepare import Prepared, prepare
from sqlmine.encode.segments import Segments
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.workspace import Table, Workspace

__all__ = ["Encoded", "Prepared", "encode", "prepare"]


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
        heaviest = self.prepared.total["heaviest_weight"]
        return max((heaviest if isinstance(heaviest, int) else LARGEST_NUMBER).bit_length(), 1)


def encode(work: Workspace, prepared: Prepared, salt: int) -> Encoded:
    total, segments = prepared.total, prepared.segments
    items = work.create(
        "items",
        "encode/items",
        line_counts=prepared.line_counts,
        segments=segments,
        min_count=total["min_count"],
        salt=salt,
    )
    return Encoded(
        prepared=prepared,
        lines=prepared.lines,
        items=items,
        kin=prepared.named.kin(work, items),
        transactions=total["transactions"],
        min_count=total["min_count"],
        segments=segments,
        salt=salt,
    )

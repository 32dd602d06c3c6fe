"""The ways to count. Each is a folder of three templates under sql/search/.

A counter keeps a state: which transactions hold the itemsets that are still in play.
`pack` makes the first state, `count` reads candidates' counts from it, and `project` derives
the next level's state from it.
"""

import math
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from sqlmine.search.lattice import Lattice, Level, Pruning
from sqlmine.templates import WORD_BITS
from sqlmine.workspace import Table


@dataclass(frozen=True, eq=False)
class State(Table):
    size: int = 0
    """The size of the itemsets that it describes."""
    start: Table | None = None
    """The first state, where later ones go on reading it."""


@dataclass(frozen=True)
class Counter:
    words: int = 0
    """How many 63-bit words a row of the state holds."""
    is_dense: bool = False

    name: ClassVar[str]
    pruning: ClassVar[Pruning] = Pruning.NONE
    needs_positions: ClassVar[bool] = False
    """Whether packing needs the transactions numbered."""
    lag: ClassVar[int] = 0
    """How many levels its state may be behind, because it goes on reading the first state."""

    @classmethod
    def sized(cls, slots: int, transactions: float) -> Self:
        """A counter for families that fit in `slots`, typically held by `transactions`."""
        return cls()

    def is_light(self, level: Level, state: State) -> bool:
        """Whether extending the level is sure to cost too little to be worth a survey."""
        return False

    def first_size(self, holdings_size: int) -> int:
        """The size of the itemsets that the first state describes."""
        return holdings_size

    def shape(self, lattice: Lattice) -> dict[str, Any]:
        """What templates need to know in order to lay out a state."""
        planes = lattice.encoded.planes
        return {"words": self.words, "lines": lattice.encoded.lines, "planes": planes}

    def pack(
        self, lattice: Lattice, size: int, holdings: str, onto: State | None = None, **values: Any
    ) -> State:
        """Turn the `holdings` template's rows into a state, or into more rows of one."""
        table = lattice.work.append(
            onto,
            f"{self.name}_start",
            f"search/{self.name}/pack",
            holdings=holdings,
            needs_positions=self.needs_positions,
            **self.shape(lattice),
            **values,
        )
        return State(table.sql, table.rows, self.first_size(size))

    def is_behind(self, state: State, level: Level) -> bool:
        """Whether the state must be projected before the level's candidates can be counted."""
        return state.size < level.size - self.lag

    def extend(
        self, lattice: Lattice, state: State, level: Level, candidates: Table
    ) -> tuple[State, Level]:
        """Bring the state up to the level, and count the level's candidates."""
        if self.is_behind(state, level):
            table = lattice.work.create(
                f"{self.name}_{level.size}",
                f"search/{self.name}/project",
                state=state,
                level=level,
                candidates=candidates,
                **self.shape(lattice),
            )
            start = (state.start or state) if self.lag else None
            state = State(table.sql, table.rows, level.size - self.lag, start)
        return state, self.count(lattice, state, level, candidates)

    def count(
        self, lattice: Lattice, state: State, parents: Level | None, candidates: Table
    ) -> Level:
        return lattice.add_level(
            parents,
            f"search/{self.name}/count",
            state=state,
            candidates=candidates,
            **self.shape(lattice),
        )


class Apriori(Counter):
    """A row per itemset and transaction; self-joins and GROUP BY do the counting."""

    name = "apriori"
    pruning = Pruning.EVERY_SUBSET


class Eclat(Counter):
    """TID lists as bitmaps; a count is the number of bits that two lists share."""

    name = "eclat"
    pruning = Pruning.NEAREST_SUBSET
    needs_positions = True
    lag = 1
    MOST_WORDS = 32

    @classmethod
    def sized(cls, slots: int, transactions: float) -> Self:
        return cls(min(max(math.ceil(transactions / WORD_BITS), 1), cls.MOST_WORDS))

    def shape(self, lattice: Lattice) -> dict[str, Any]:
        step = 2 if lattice.work.engine.macros.has_double_words else 1
        return super().shape(lattice) | {"columns": range(0, self.words, step)}


class FPGrowth(Counter):
    """Conditional pattern bases as item masks with weights, equal paths merged."""

    name = "fpgrowth"
    LIGHT_WORDS = 50_000

    def first_size(self, holdings_size: int) -> int:
        return holdings_size - 1

    def is_light(self, level: Level, state: State) -> bool:
        # A word holds 63 siblings, so neither table can grow more than 63-fold per word.
        return (level.rows + state.rows) * self.words**2 <= self.LIGHT_WORDS

    @classmethod
    def sized(cls, slots: int, transactions: float) -> Self:
        return cls(max(math.ceil(slots / WORD_BITS), 1))


@dataclass(frozen=True)
class NodeSets(FPGrowth):
    """A prefix tree whose nodes are never merged again: an itemset is a set of them.

    On dense data it keeps the nodes that an itemset lacks, as those are fewer (negFIN).
    """

    name = "nodeset"
    pruning = Pruning.NEAREST_SUBSET

    def first_size(self, holdings_size: int) -> int:
        return 1

    def shape(self, lattice: Lattice) -> dict[str, Any]:
        return super().shape(lattice) | {"by_difference": self.is_dense}


COUNTERS: dict[str, type[Counter]] = {
    kind.name: kind for kind in (Apriori, Eclat, FPGrowth, NodeSets)
}

"""The ways to count. Each is a folder of three templates under sql/search/.

A counter keeps a state: which transactions hold the itemsets that may still be extended.
`pack` makes the first state, `project` derives the next level's from it, and `count` reads the
candidates' counts from it.
"""

import math
from dataclasses import dataclass
from typing import Any, ClassVar

from sqlmine.db import Table
from sqlmine.db.templates import WORD_BITS
from sqlmine.search.lattice import Lattice, Level, Pruning


@dataclass(frozen=True, eq=False, kw_only=True)
class State(Table):
    counter: "Counter"
    size: int
    """The size of the itemsets that it describes."""
    initial: "State | None" = None
    """The first state, where later ones go on reading it."""


class Counter:
    name: ClassVar[str]
    pruning: ClassVar[Pruning] = Pruning.NONE
    needs_positions: ClassVar[bool] = False
    """Whether packing needs the transactions numbered."""
    levels_behind: ClassVar[int] = 0
    """How many levels its state may be behind, because it goes on reading the first state."""

    def __init__(
        self, lattice: Lattice, items: int = 0, transactions: float = 0, *, is_dense: bool = False
    ) -> None:
        """For so many siblings, whose prefix is typically in so many transactions."""
        self._lattice = lattice
        self.words = self.words_for(items, transactions)
        step = 2 if lattice.work.engine.macros.has_double_words else 1
        # What the templates need to know in order to lay out a state.
        self.template_values = {
            "words": self.words,
            "word_columns": range(0, self.words, step),
            "is_dense": is_dense,
            "lines": lattice.transactions.lines,
            "weight_bits": lattice.transactions.totals.weight_bits,
        }

    def pack(self, size: int, occurrences: str, onto: State | None = None, **values: Any) -> State:
        """A first state, or more rows of one, from a template that lists itemsets of this size."""
        values |= {"occurrences": occurrences, "needs_positions": self.needs_positions}
        table = self._lattice.work.append(
            onto, f"search/{self.name}/pack", **self.template_values, **values
        )
        return State(table.sql, table.rows, counter=self, size=self.first_size(size))

    def project(self, state: State, level: Level, candidates: Table) -> State:
        if not self.is_behind(state, level):
            return state
        values = {"state": state, "level": level, "candidates": candidates, **self.template_values}
        table = self._lattice.work.create(f"search/{self.name}/project", **values)
        initial = (state.initial or state) if self.levels_behind else None
        return State(
            table.sql,
            table.rows,
            counter=self,
            size=level.size - self.levels_behind,
            initial=initial,
        )

    def count(self, state: State, parents: Level | None, candidates: Table) -> Level:
        values = {"state": state, "candidates": candidates, **self.template_values}
        return self._lattice.frequent_children(parents, f"search/{self.name}/count", **values)

    def is_behind(self, state: State, level: Level) -> bool:
        return state.size < level.size - self.levels_behind

    @staticmethod
    def words_for(items: int, transactions: float) -> int:
        """How many 63-bit words a row of the state holds."""
        return 0

    def first_size(self, packed_size: int) -> int:
        """The size of the itemsets that the first state describes."""
        return packed_size

    def is_light(self, level: Level, state: State) -> bool:
        """Whether extending the level is sure to cost too little to be worth an estimate."""
        return False


class Apriori(Counter):
    """A row per itemset and transaction; self-joins and GROUP BY do the counting."""

    name = "apriori"
    pruning = Pruning.EVERY_SUBSET


class Eclat(Counter):
    """TID lists as bitmaps; a count is the number of bits that two lists share."""

    name = "eclat"
    pruning = Pruning.NEAREST_SUBSET
    needs_positions = True
    levels_behind = 1
    MOST_WORDS = 32

    @staticmethod
    def words_for(items: int, transactions: float) -> int:
        return min(max(math.ceil(transactions / WORD_BITS), 1), Eclat.MOST_WORDS)


class FPGrowth(Counter):
    """Conditional pattern bases as item masks with weights, equal paths merged."""

    name = "fpgrowth"
    LIGHT_WORDS = 50_000

    @staticmethod
    def words_for(items: int, transactions: float) -> int:
        return max(math.ceil(items / WORD_BITS), 1)

    def first_size(self, packed_size: int) -> int:
        return packed_size - 1

    def is_light(self, level: Level, state: State) -> bool:
        # A word holds 63 siblings, so neither table can grow more than 63-fold per word.
        return (level.rows + state.rows) * self.words**2 <= self.LIGHT_WORDS


class NodeSets(FPGrowth):
    """A prefix tree whose nodes are never merged again: an itemset is a set of them.

    On dense data it keeps the nodes that an itemset lacks, as those are fewer (negFIN).
    """

    name = "nodeset"
    pruning = Pruning.NEAREST_SUBSET

    def first_size(self, packed_size: int) -> int:
        return 1


COUNTERS: dict[str, type[Counter]] = {
    kind.name: kind for kind in (Apriori, Eclat, FPGrowth, NodeSets)
}

"""A run with no threshold. It searches as far down as a fixed amount of work allows.

Few rules may pass their tests, so the best ones cannot be counted on to set a floor.
"""

from dataclasses import replace

from sqlmine.db import Table
from sqlmine.methods.job import Found, Job
from sqlmine.rules import Criteria, derive_rules, measure
from sqlmine.search import Itemsets, Lattice, Level, Policy, Thresholds

FOLDER = "methods/first_look"
# The budget, which the segments share by their sizes.
MOST_ITEMS = 2_800  # Their pairs can still be counted in an array.
MOST_PAIRS = 40_000
MOST_LONGER = 15_000
MOST_EXTENDED = 2_500
LEAST_PER_SEGMENT = 200
LEAST_COUNT = 2
MOST_TENTATIVE = 100


def mine_first_look(job: Job) -> Found:
    budget = Budget(job)
    itemsets = job.search.run(job.transactions, budget.thresholds[1], budget)
    searched = replace(itemsets, thresholds=budget.thresholds.get(2, budget.thresholds[1]))
    searched = replace(searched, notes=[budget.note(), *itemsets.notes])
    return searched, derive_rules(searched, job.criteria)


def tentative_rules(itemsets: Itemsets, rules: Table, criteria: Criteria) -> Table:
    """Where no rule has passed, the strongest pairs with no test at all. Otherwise none."""
    if rules.rows:
        return itemsets.work.subquery("db/head", relation=rules, rows=0)
    options = replace(criteria.options, top=MOST_TENTATIVE, rank_by="leverage", max_antecedent=1)
    untested = replace(criteria, options=options, critical_values=None)
    return measure(derive_rules(itemsets, untested), itemsets, untested)


class Budget(Policy):
    """Raises each segment's threshold, a level at a time, until what is left fits."""

    needs_whole_levels = True

    def __init__(self, job: Job) -> None:
        self._work, self._transactions = job.work, job.transactions.totals.transactions
        self._max_length, self._is_segmented = job.search.max_length, job.transactions.totals.by
        line_counts = job.search.narrowed(job.transactions).line_counts
        self.thresholds = {1: self._raised(job.thresholds, line_counts, "line_count", MOST_ITEMS)}
        """By the size of itemset."""

    def keep(self, lattice: Lattice, frequent: Level) -> Level:
        size, most = frequent.size, MOST_PAIRS if frequent.size == 2 else MOST_LONGER
        before = self.thresholds.get(size, self.thresholds[size - 1])
        self.thresholds[size] = self._raised(before, frequent, "support_count", most)
        return self._above(frequent, self.thresholds[size])

    def extend(self, lattice: Lattice, level: Level) -> Level:
        if level.size == self._max_length:
            return level
        longer = self._raised(self.thresholds[level.size], level, "support_count", MOST_EXTENDED)
        lattice.thresholds = self.thresholds[level.size + 1] = longer
        return self._above(level, longer)

    def note(self) -> str:
        pairs = self.thresholds.get(2, self.thresholds[1]).lowest
        longer = self.thresholds[max(self.thresholds)].lowest
        note = f"It searched the rules that hold in {pairs:,} transactions or more"
        note += f" ({longer:,} for the longest)" * (longer > pairs)
        return note + ", or a higher count in some segments" * bool(self._is_segmented) + "."

    def _raised(self, before: Thresholds, counted: Table, column: str, most: int) -> Thresholds:
        with self._work.engine.joining_as_written(False):
            table = self._work.create(
                f"{FOLDER}/thresholds",
                thresholds=before,
                counted=counted,
                column=column,
                most=most,
                least=LEAST_PER_SEGMENT,
                least_count=LEAST_COUNT,
                transactions=self._transactions,
            )
        return before.moved_to(self._work, table)

    def _above(self, level: Level, thresholds: Thresholds) -> Level:
        return level.filtered(self._work, "methods/top/raised", floor=thresholds, longer=thresholds)

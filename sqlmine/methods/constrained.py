"""Searches only the items, and where that pays only the transactions, that constraints allow."""

from dataclasses import dataclass, field, replace
from typing import Self

from sqlmine.encode import Transactions
from sqlmine.encode.lines import derive
from sqlmine.options import Options
from sqlmine.rules.constraints import Constraints
from sqlmine.search import Itemsets, Policy, Search, Thresholds
from sqlmine.search.itemsets import highest_counts

# Up to this share, mining only some transactions saves more than recounting in them all costs.
FEW_TRANSACTIONS = 1 / 10


@dataclass(frozen=True, eq=False, kw_only=True)
class ConstrainedSearch(Search):
    constraints: Constraints
    is_for_rules: bool
    """Whether an itemset is closed or maximal depends on items that no rule of it holds."""
    may_skip_transactions: bool
    _narrowed: dict[Transactions, Transactions] = field(default_factory=dict)

    @classmethod
    def of(cls, search: Search, constraints: Constraints, options: Options) -> Self:
        is_for_rules = options.itemsets == "all"
        may_skip = (
            is_for_rules and bool(constraints.steers) and not (options.negative or options.bundles)
        )
        return cls(
            **vars(replace(search, keeps_snapshot=may_skip)),
            constraints=constraints,
            is_for_rules=is_for_rules,
            may_skip_transactions=may_skip,
        )

    def narrowed(self, transactions: Transactions) -> Transactions:
        if transactions not in self._narrowed:
            self._narrowed[transactions] = self._allowed(self._if_few(transactions) or transactions)
        return self._narrowed[transactions]

    def run(self, transactions: Transactions, thresholds: Thresholds, *more: Policy) -> Itemsets:
        narrowed = self.narrowed(transactions)
        if narrowed.lines is transactions.lines:
            # The commonest item may be an excluded one.
            highest = highest_counts(self.work, transactions)
            return replace(super().run(narrowed, thresholds, *more), highest_counts=highest)
        policies = (policy for policy in more if not policy.needs_true_counts)
        return super().run(narrowed, thresholds, *policies).recounted(transactions, thresholds)

    def _allowed(self, transactions: Transactions) -> Transactions:
        """Without the items that no result may hold. N stays as it was."""
        values = {"constraints": self.constraints.items, "is_for_rules": self.is_for_rules}
        line_counts = self.work.create(
            "methods/constrained/allowed", line_counts=transactions.line_counts, **values
        )
        return replace(transactions, line_counts=line_counts)

    def _if_few(self, transactions: Transactions) -> Transactions | None:
        """Only the transactions with an item that every result needs."""
        if not self.may_skip_transactions:
            return None
        work, options, items = self.work, self.constraints.steers, self.constraints.items
        [lines] = work.fetch("methods/constrained/line_totals", constraints=items, options=options)
        option = min(options, key=lambda name: lines[f"in_{name}_lines"])
        if lines[f"in_{option}_lines"] > FEW_TRANSACTIONS * transactions.totals.transactions:
            return None
        kept = derive(
            work, "methods/constrained/lines", transactions.lines, constraints=items, option=option
        )
        return transactions.with_lines(work, kept)

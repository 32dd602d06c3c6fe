"""Puts the stages together: encode the transactions, search for itemsets, and derive rules.

A method is a way to drive the search. The plain one is here, and each other has its own module.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions, encode
from sqlmine.encode.suspects import suspect_items
from sqlmine.errors import LimitError
from sqlmine.methods.condensed import mine_condensed
from sqlmine.methods.constrained import ConstrainedSearch
from sqlmine.methods.first_look import mine_first_look, tentative_rules
from sqlmine.methods.holdout import mine_with_holdout
from sqlmine.methods.job import Found, Job
from sqlmine.methods.taxonomy import taxonomy_policies
from sqlmine.methods.top import mine_top
from sqlmine.options import Options, Trait
from sqlmine.read import Source
from sqlmine.rules import Criteria, derive_rules, itemset_strengths, measure
from sqlmine.rules.constraints import Constraints
from sqlmine.rules.contrasts import contrasts
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.rules.negative import negative_rules
from sqlmine.rules.redundancy import read_known
from sqlmine.search import Itemsets, Limits, Progress, Search, Thresholds
from sqlmine.search.itemsets import with_distinct_ids
from sqlmine.search.strata import Strata


@dataclass(frozen=True)
class Mined:
    """All that there is to publish."""

    itemsets: Itemsets
    tables: dict[str, Table | None]
    """What the templates in sql/store/ read beside the itemsets, such as `rules`."""
    measures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def mine(work: Workspace, source: Source, options: Options, progress: Progress | None) -> Mined:
    method = _method_for(options)

    def attempt(salt: int) -> Mined:
        with work.snapshot():
            job = _prepare(work, source, options, progress, salt)
            return _completed(job, *method(job))

    return with_distinct_ids(attempt)


def mine_plain(job: Job) -> Found:
    itemsets = job.search.run(job.transactions, job.thresholds)
    return itemsets, derive_rules(itemsets, job.criteria)


def _method_for(options: Options) -> Callable[[Job], Found]:
    if options.is_first_look:
        return mine_first_look
    if options.holdout:
        return mine_with_holdout
    if options.itemsets != "all":
        return mine_condensed
    return mine_top if options.has_floor else mine_plain


def _prepare(
    work: Workspace, source: Source, options: Options, progress: Progress | None, salt: int
) -> Job:
    limits = Limits.of(options, keeps_all=options.lists_all)
    search = Search(work, options.algorithm, options.max_length, limits, progress, salt)
    transactions = encode(
        work, source, options, consequent=options.consequent, is_read_again=options.rereads
    )
    thresholds = Thresholds.of(work, transactions.totals, options).with_warnings(
        work, transactions.totals, options.min_support, has_floor=options.has_floor
    )
    criteria = _criteria(work, transactions, thresholds, options)
    search = replace(search, policies=taxonomy_policies(transactions.names))
    if criteria.constraints.given:
        search = ConstrainedSearch.of(search, criteria.constraints, options)
    return Job(work, options, transactions, thresholds, search, criteria)


def _completed(job: Job, itemsets: Itemsets, rules: Table) -> Mined:
    """With the rules' measures, the other tables that were asked for, and the notes."""
    work, options, criteria = job.work, job.options, job.criteria
    rules = measure(rules, itemsets, criteria)
    # Only the rules of a plain run stay a subquery, as publishing alone reads those.
    rules = rules if options.lists_all else work.materialize(rules)
    tables: dict[str, Table | None] = {"rules": rules}
    if options.negative:
        tables["negative_rules"] = negative_rules(itemsets, criteria)
    if options.is_first_look:
        tables["tentative_rules"] = tentative = tentative_rules(itemsets, rules, criteria)
    if options.compare:
        rules = tables["rules"] = work.materialize(rules)
        tables["contrasts"] = contrasts(rules, itemsets, criteria)
    lowest = itemsets.thresholds.lowest
    suspects = suspect_items(work, job.transactions, itemsets.items, itemsets.table, lowest)
    shown = tentative if options.is_first_look and not rules.rows else rules
    itemsets = _to_publish(itemsets, shown, criteria.constraints, options)
    advice = "Raise the thresholds, or set top or max_length."
    require_room(options.max_results, advice, itemsets=itemsets.listed, **tables)
    tables["strengths"] = itemset_strengths(itemsets) if options.wants_itemset_strength else None
    notes = [*job.thresholds.notes, *suspects, *itemsets.notes, *criteria.constraints.notes]
    if (
        options.rules
        and not options.has_customers
        and (column := job.transactions.roles.likely_customer)
    ):
        notes.append(
            f"The column {column!r} seems to hold customers. Give it as the option customer, so "
            "that one customer's habit does not look like a trend."
        )
    return Mined(itemsets, tables, criteria.measures, notes)


def _criteria(
    work: Workspace, transactions: Transactions, thresholds: Thresholds, options: Options
) -> Criteria:
    constraints, critical_values = Constraints.of(work, transactions, options), None
    if options.significance and not options.holdout:
        critical_values = CriticalValues.of(
            work, transactions.line_counts, thresholds, options.significance
        )
    keeps_all = options.lists_all and not options.given(Trait.DROPS_RULES)
    return Criteria(
        options=options,
        measures=options.extra_measures,
        max_length=options.max_length,
        limits=Limits.of(options, keeps_all=keeps_all),
        has_context=bool(options.context),
        constraints=constraints,
        critical_values=critical_values,
        known=None if options.known is None else read_known(work, options.known, transactions),
        strata=Strata(work, transactions),
    )


def _to_publish(
    itemsets: Itemsets, rules: Table, constraints: Constraints, options: Options
) -> Itemsets:
    """Where the search was steered towards some rules, only what those use is sure to be there."""
    if options.itemsets == "all" and options.rules and not options.lists_all:
        return itemsets.narrowed_to(itemsets.work.create("rules/sides", rules=rules))
    listed = constraints.itemsets_in("require", itemsets, among=itemsets.listed)
    if listed and options.itemsets == "all":
        return itemsets.narrowed_to(listed)
    return replace(itemsets, listed=listed)


def require_room(max_results: int, advice: str, **tables: Table | None) -> None:
    for kind, table in tables.items():
        if table and table.rows > max_results:
            raise LimitError(
                f"There are {table.rows:,} {kind.replace('_', ' ')}, and max_results is "
                f"{max_results:,}. {advice}"
            )

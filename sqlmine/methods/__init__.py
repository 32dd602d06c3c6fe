"""Puts the stages together: encode the transactions, search for itemsets, and derive rules.

A method is a way to drive the search. The plain one is here, and each other has its own module.
"""

from collections.abc import Callable
from dataclasses import replace

from sqlmine.db import Workspace
from sqlmine.encode import Transactions, encode
from sqlmine.methods.condensed import mine_condensed
from sqlmine.methods.constrained import ConstrainedSearch
from sqlmine.methods.first_look import mine_first_look
from sqlmine.methods.holdout import mine_with_holdout
from sqlmine.methods.job import Found, Job
from sqlmine.methods.mined import Mined, completed
from sqlmine.methods.per_item import mine_per_item
from sqlmine.methods.taxonomy import taxonomy_policies
from sqlmine.methods.top import mine_top
from sqlmine.options import Options, Trait
from sqlmine.read import Source
from sqlmine.rules import Criteria, derive_rules
from sqlmine.rules.across import DropWithinGroup, groups_in
from sqlmine.rules.constraints import Constraints
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.rules.redundancy import read_known
from sqlmine.search import Limits, Progress, Search, Thresholds
from sqlmine.search.itemsets import with_distinct_ids
from sqlmine.search.strata import Strata


def mine(work: Workspace, source: Source, options: Options, progress: Progress | None) -> Mined:
    method = _method_for(options)

    def attempt(salt: int) -> Mined:
        with work.snapshot():
            job = _prepare(work, source, options, progress, salt)
            return completed(job, *method(job))

    return with_distinct_ids(attempt)


def mine_plain(job: Job) -> Found:
    itemsets = job.search.run(job.transactions, job.thresholds)
    return itemsets, derive_rules(itemsets, job.criteria)


def _method_for(options: Options) -> Callable[[Job], Found]:
    if options.is_first_look:
        return mine_first_look
    if options.top_per_item:
        return mine_per_item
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
    policies = taxonomy_policies(transactions.names)
    # Bundles and condensed sets are made from all of the itemsets.
    if criteria.groups and options.max_length and options.itemsets == "all" and not options.bundles:
        policies += (DropWithinGroup(criteria.groups, options.max_length),)
    search = replace(search, policies=policies)
    if criteria.constraints.given:
        search = ConstrainedSearch.of(search, criteria.constraints, options)
    return Job(work, options, transactions, thresholds, search, criteria)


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
        groups=groups_in(work, transactions.names, options.across) if options.across else None,
    )

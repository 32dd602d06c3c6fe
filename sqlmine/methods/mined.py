"""Completes what a method found: the rules' measures, the other tables, and the notes."""

from dataclasses import dataclass, field, replace

from sqlmine.db import Table
from sqlmine.encode import outcome_of
from sqlmine.encode.suspects import suspect_items
from sqlmine.errors import LimitError
from sqlmine.methods.first_look import tentative_rules
from sqlmine.methods.job import Job
from sqlmine.options import FIRST_LOOK
from sqlmine.rules import itemset_strengths, measure
from sqlmine.rules.bundles import bundles
from sqlmine.rules.contrasts import contrasts
from sqlmine.rules.covering import with_covering_rank
from sqlmine.rules.critical_values import CriticalValues
from sqlmine.rules.negative import negative_rules
from sqlmine.search import Itemsets

USUAL_ERROR_RATE = 0.05


@dataclass(frozen=True)
class Mined:
    """All that there is to publish."""

    itemsets: Itemsets
    tables: dict[str, Table | None]
    """What the templates in sql/store/ read beside the itemsets, such as `rules`."""
    measures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def completed(job: Job, itemsets: Itemsets, rules: Table) -> Mined:
    work, options, criteria, measures = job.work, job.options, job.criteria, job.criteria.measures
    rules = measure(rules, itemsets, criteria)
    # Only the rules of a plain run stay a subquery, as publishing alone reads those.
    rules = rules if options.lists_all and not options.compare else work.materialize(rules)
    if rules.rows and _is_first_look_at_outcome(job):
        rules, measures = with_covering_rank(rules, itemsets), [*measures, "covering_rank"]

    tables: dict[str, Table | None] = {"rules": rules}
    if options.negative:
        tables["negative_rules"] = negative_rules(itemsets, criteria)
    if options.is_first_look:
        tables["tentative_rules"] = tentative_rules(itemsets, rules, criteria)
    if options.bundles:
        tables["bundles"] = bundles(itemsets, criteria, _critical_values(job))
    if options.compare:
        tables["contrasts"] = contrasts(rules, itemsets, criteria, _critical_values(job))

    notes = _notes(job, itemsets)
    itemsets = _to_publish(
        job, itemsets, rules if rules.rows else tables.get("tentative_rules") or rules
    )
    advice = "Raise the thresholds, or set top or max_length."
    require_room(options.max_results, advice, itemsets=itemsets.listed, **tables)
    tables["strengths"] = itemset_strengths(itemsets) if options.wants_itemset_strength else None
    return Mined(itemsets, tables, measures, notes)


def _is_first_look_at_outcome(job: Job) -> bool:
    is_usual = job.options.is_first_look and job.options.rank_by == FIRST_LOOK["rank_by"]
    return is_usual and bool(outcome_of(job.transactions.roles, job.options.consequent or ()))


def _critical_values(job: Job) -> CriticalValues:
    error_rate = job.options.significance or USUAL_ERROR_RATE
    return job.criteria.critical_values or CriticalValues.of(
        job.work, job.transactions.line_counts, job.thresholds, error_rate
    )


def _notes(job: Job, itemsets: Itemsets) -> list[str]:
    options, lowest = job.options, itemsets.thresholds.lowest
    suspects = suspect_items(job.work, job.transactions, itemsets.items, itemsets.table, lowest)
    notes = [*job.thresholds.notes, *suspects, *itemsets.notes, *job.criteria.constraints.notes]
    column = job.transactions.roles.likely_customer
    if column and options.rules and not options.has_customers:
        notes.append(
            f"The column {column!r} seems to hold customers. Give it as the option customer, so "
            "that one customer's habit does not look like a trend."
        )
    return notes


def _to_publish(job: Job, itemsets: Itemsets, rules: Table) -> Itemsets:
    """Where the search was steered towards some rules, only what those use is sure to be there."""
    options = job.options
    if options.itemsets == "all" and options.rules and not options.lists_all:
        # Few items may be in a first look's rules, and people will ask about the others.
        has_all_items = options.is_first_look and not job.criteria.constraints.steers
        singles = itemsets.singles if has_all_items else None
        return itemsets.narrowed_to(job.work.create("rules/sides", rules=rules, singles=singles))
    listed = job.criteria.constraints.itemsets_in("require", itemsets, among=itemsets.listed)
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

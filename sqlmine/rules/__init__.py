"""Derives rules from the itemsets, and puts them through the passes that the options ask for."""

from collections.abc import Callable, Iterable

from sqlmine.db import Table
from sqlmine.options.measures import every_measure
from sqlmine.rules.across import keep_across
from sqlmine.rules.adjust import with_customers, with_expected
from sqlmine.rules.criteria import Criteria
from sqlmine.rules.generate import generate
from sqlmine.rules.redundancy import compare_with_simpler
from sqlmine.rules.significance import keep_productive, with_fisher
from sqlmine.search import Itemsets

__all__ = ["Criteria", "apply_passes", "derive_rules", "generate", "measure"]

Pass = Callable[[Table, Itemsets, Criteria], Table]
"""Rules in, rules out. sql/rules/selected.sql describes their columns."""


def adjust_for_context(
    rules: Table, itemsets: Itemsets, criteria: Criteria, sign: str = "+"
) -> Table:
    """A low context raises the support of positive rules, and a high one that of negative."""
    values = {"rules": rules, "thresholds": itemsets.thresholds, "sign": sign}
    return itemsets.work.create("rules/context", **values)


def keep_best(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    top, ranking = criteria.options.top, criteria.options.ranking
    rules = _with_inputs_of([ranking], rules, itemsets, criteria)
    return itemsets.work.create(
        "rules/top", rules=rules, itemsets=itemsets, top=top, rank_by=ranking
    )


def keep_best_per_item(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    top, ranking = criteria.options.top_per_item, criteria.options.ranking
    rules = _with_inputs_of([ranking], rules, itemsets, criteria)
    values = {"rules": rules, "itemsets": itemsets, "top": top, "rank_by": ranking}
    return itemsets.work.create("rules/top_per_item", **values)


# In the order that they run, each with the test of whether it is asked for.
PASSES: list[tuple[Pass, Callable[[Criteria], object]]] = [
    (adjust_for_context, lambda criteria: criteria.has_context),
    (keep_across, lambda criteria: criteria.groups),
    (keep_productive, lambda criteria: criteria.critical_values),
    (with_customers, lambda criteria: criteria.options.min_customers),
    (compare_with_simpler, lambda criteria: criteria.drops_redundant),
    (keep_best, lambda criteria: criteria.options.top),
    (keep_best_per_item, lambda criteria: criteria.options.top_per_item),
]


def derive_rules(itemsets: Itemsets, criteria: Criteria, floors: Table | None = None) -> Table:
    return apply_passes(generate(itemsets, criteria, floors), itemsets, criteria)


def apply_passes(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    for apply, is_asked_for in PASSES:
        if is_asked_for(criteria):
            rules = apply(itemsets.work.materialize(rules), itemsets, criteria)
    return rules


def measure(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    """The last pass: add what the measures need beyond a rule's four counts."""
    options = criteria.options
    ranked_by = [options.ranking] if options.top or options.top_per_item else []
    return _with_inputs_of(criteria.measures, rules, itemsets, criteria, done=ranked_by)


def with_values(rules: Table, itemsets: Itemsets, criteria: Criteria) -> Table:
    """Total an amount, such as revenue, for each side of each rule."""
    work, values = itemsets.work, {"rules": rules, "itemsets": itemsets}
    cover = itemsets.cover(work.create("rules/value/itemsets", **values), itemsets.longest)
    amounts = work.create("rules/value/amounts", **cover.inputs)
    totals = cover.summarise("rules/value/totals", amounts=amounts)
    return work.create("rules/value/valued", totals=totals, **values)


# By the names under which the catalogue's measures need them.
MEASURE_INPUTS: dict[str, Pass] = {
    "simpler_confidence": compare_with_simpler,
    "fisher": lambda rules, itemsets, criteria: with_fisher(itemsets.work, rules),
    "values": with_values,
    "expected": with_expected,
    "customers": with_customers,
}


def _with_inputs_of(
    measures: Iterable[str],
    rules: Table,
    itemsets: Itemsets,
    criteria: Criteria,
    done: Iterable[str] = (),
) -> Table:
    needed, present = (
        {every_measure()[name].get("needs") for name in each} for each in (measures, done)
    )
    added_by_passes = {
        "simpler_confidence": criteria.drops_redundant,
        "expected": criteria.critical_values,
        "customers": criteria.options.min_customers,
    }
    present |= {name for name, is_added in added_by_passes.items() if is_added}
    for name, add in MEASURE_INPUTS.items():
        if name in needed - present:
            rules = add(itemsets.work.materialize(rules), itemsets, criteria)
    return rules


def itemset_strengths(itemsets: Itemsets) -> Table:
    """What an itemset's own collective strength needs, by inclusion and exclusion."""
    work, tables = itemsets.work, list[Table]()
    members = work.create("rules/measures/absence_members", itemsets=itemsets)
    for place in range(1, itemsets.longest + 1):
        values = {"members": members, "place": place, "earlier": tables and tables[-1]}
        tables.append(work.create("rules/measures/absence", itemsets=itemsets, **values))
    return work.create("rules/measures/strengths", absences=work.union(tables))

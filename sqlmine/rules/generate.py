"""Splits itemsets into the rules that meet the thresholds, an item more on the right at a time."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from sqlmine.db import Table
from sqlmine.rules.criteria import Criteria
from sqlmine.rules.limit import RuleLimit
from sqlmine.search import Itemsets


def generate(
    itemsets: Itemsets, criteria: Criteria, floors: Table | None = None, basis: Table | None = None
) -> Table:
    """`floors` has the leverage that each segment's best rules are known to reach.

    `basis` is confident rules that do not come from splitting.
    """
    work, options, allowed = itemsets.work, criteria.options, criteria.constraints.itemsets_in
    widest_side = itemsets.longest - 1 if options.rules else 0
    filters = {
        "itemsets": itemsets,
        "max_antecedent": min(options.max_antecedent or widest_side, widest_side),
        "max_consequent": min(options.max_consequent or widest_side, widest_side),
        "min_confidence": options.min_confidence and work.engine.quoted(options.min_confidence),
        "min_lift": options.min_lift and simplest_fraction(options.min_lift),
        "only_positive": bool(options.top),
        "floors": floors,
        "listed": allowed("require", itemsets, among=itemsets.listed),
        "antecedents": allowed("antecedent", itemsets),
        "consequents": allowed("consequent", itemsets),
    }
    select = partial(work.subquery, "rules/selected", **filters)
    return select(rules=basis or work.union(_split(itemsets, criteria, filters, select)))


def _split(
    itemsets: Itemsets, criteria: Criteria, filters: dict[str, Any], select: Callable[..., Table]
) -> list[Table]:
    """A table of confident rules for each size of consequent."""
    work, tables = itemsets.work, list[Table]()
    max_antecedent, max_consequent = filters["max_antecedent"], filters["max_consequent"]
    limit = RuleLimit(itemsets, criteria, max_antecedent, max_consequent)
    for size in range(1, max(max_consequent, 1) + 1):
        values = {"size": size, "limit": limit.most_rows(size), **filters}
        if size == 1:
            tables.append(work.create("rules/single", **values))
        elif tables[-1].rows:
            tables.append(work.create("rules/grow", shorter=tables[-1], single=tables[0], **values))
        else:
            break
        limit.check(size, tables[-1], select)
    return tables


def simplest_fraction(number: float) -> Fraction:
    """The fraction that the user meant: 1.1 is 11/10, and 5/6 is 5/6."""
    for digits in range(19):
        fraction = Fraction(number).limit_denominator(10**digits)
        if float(fraction) == number:
            break
    return fraction

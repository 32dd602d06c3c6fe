"""Derives rules from the frequent itemsets, growing their consequents an item at a time."""

from sqlmine.options import Options
from sqlmine.rules.filters import Rules, simplest_fraction
from sqlmine.rules.quota import Quota, Unlimited
from sqlmine.rules.value import add_values
from sqlmine.search import Found
from sqlmine.workspace import Workspace

__all__ = ["Rules", "derive_rules"]


def derive_rules(work: Workspace, found: Found, options: Options, is_limited: bool = True) -> Rules:
    longest = found.longest
    widest_side = longest - 1 if options.rules else 0
    rules = Rules(
        tables=[],
        max_antecedent=min(options.max_antecedent or longest, widest_side),
        max_consequent=min(options.max_consequent or longest, widest_side),
        min_lift=simplest_fraction(options.min_lift) if options.min_lift else None,
    )
    quota = Quota(work, found, options, rules) if is_limited else Unlimited()
    min_confidence = options.min_confidence and work.engine.sealed(options.min_confidence)

    longest_rule = rules.max_antecedent + rules.max_consequent
    single = work.create(
        "rules_1",
        "rules/single",
        itemsets=found.itemsets,
        max_size=longest_rule if longest_rule < longest else None,
        salt=found.encoded.salt,
        min_confidence=min_confidence,
        limit=quota.row_limit(1),
    )
    rules.tables.append(single)
    quota.spend(1, single)
    for size in range(2, rules.max_consequent + 1):
        if not rules.tables[-1].rows:
            break
        grown = work.create(
            f"rules_{size}",
            "rules/grow",
            size=size,
            shorter=rules.tables[-1],
            single=single,
            max_antecedent=rules.max_antecedent,
            min_confidence=min_confidence,
            limit=quota.row_limit(size),
        )
        rules.tables.append(grown)
        quota.spend(size, grown)
    return add_values(work, found, rules) if options.value else rules

"""Splits itemsets into confident rules, growing their consequents an item at a time."""

from sqlmine.options import Options
from sqlmine.rules.filters import Rules
from sqlmine.rules.quota import Quota, Unlimited
from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace


def split(work: Workspace, found: Found, options: Options, rules: Rules) -> list[Table]:
    """A table for each size of consequent. `rules` holds the filters."""
    quota = Quota(work, found, options, rules) if work.can_look else Unlimited()
    min_confidence = options.min_confidence and work.engine.sealed(options.min_confidence)
    longest_rule = rules.max_antecedent + rules.max_consequent
    single = work.create(
        "rules_1",
        "rules/single",
        max_size=longest_rule if longest_rule < found.longest else None,
        listed=rules.listed if rules.max_consequent == 1 else None,
        consequents=rules.consequents,
        min_confidence=min_confidence,
        limit=quota.row_limit(1),
        **found.lookup,
    )
    tables = [single]
    quota.spend(1, single)
    for size in range(2, rules.max_consequent + 1):
        if not tables[-1].rows:
            break
        grown = work.create(
            f"rules_{size}",
            "rules/grow",
            size=size,
            shorter=tables[-1],
            single=single,
            max_antecedent=rules.max_antecedent,
            min_confidence=min_confidence,
            limit=quota.row_limit(size),
        )
        tables.append(grown)
        quota.spend(size, grown)
    return tables

"""Bundles, each item's best partners and an outcome's leading rules, from their definitions."""

import math
from fractions import Fraction

SCALE = 2**20


def bundles(sample, pairs):
    """{(items,): columns}, from the pairs that are significant."""
    excess, strength = {}, {}
    for one, other in pairs:
        own = sample.count((one, other)) - round(Fraction(sample.expected((one,), (other,))), 9)
        for item, partner in [(one, other), (other, one)]:
            excess.setdefault(item, {})[partner] = own
            typical = math.sqrt(sample.count((item,)) * sample.count((partner,)))
            strength.setdefault(item, {})[partner] = own / typical

    def best_excess(items):
        return max(excess[item].get(partner, -math.inf) for item in items for partner in items)

    components = []
    for pair in pairs:
        if all(strength[pair[0]][pair[1]] >= 0.7 * max(strength[item].values()) for item in pair):
            touched = [each for each in components if each & {*pair}]
            components = [
                *(each for each in components if each not in touched),
                {*pair}.union(*touched),
            ]
    loose = excess.keys() - set().union(*components)
    found = [
        core
        | {
            item
            for item in loose
            if max(sorted(strength[item]), key=strength[item].get) in core
            and all(2 * excess[item].get(member, -math.inf) >= best_excess(core) for member in core)
        }
        for core in components
    ]
    return {
        (tuple(sorted(items)),): {
            "bundle": place,
            "size": len(items),
            "support_count": sum(len(basket & items) > 1 for basket in sample.baskets),
            "excess_count": best_excess(items),
        }
        for place, items in enumerate(
            sorted(found, key=lambda items: (-best_excess(items), min(items))), 1
        )
    }


def smoothed_confidence(sample, left, right):
    def damped(items):
        return sum(
            math.floor(SCALE / math.sqrt(len(sample.sized[at]))) for at in sample.holders(items)
        )

    return Fraction(damped(left + right), damped(left) + 5 * SCALE)


def best_per_item(rules, top, rank_by):
    def order(sides):
        return -rules[sides][rank_by], -rules[sides]["consequent_count"], sides

    positive = sorted((sides for sides, rule in rules.items() if rule["leverage"] > 0), key=order)
    return {
        sides: rules[sides]
        for left in {left for left, _ in positive}
        for sides in [each for each in positive if each[0] == left][:top]
    }


def covering_order(rows, antecedents, outcome):
    """The antecedents that lead, in order. `rows` are sets of items."""
    n, k = len(rows), sum(outcome in row for row in rows)
    picked = []
    while len(picked) < 8:
        gains = {}
        for left in antecedents:
            applying = [row for row in rows if row >= {*left}]
            gain = sum(outcome in row for row in applying) * n - len(applying) * k
            if gain > 3 * math.sqrt(len(applying) * k * (n - k)):
                gains[left] = gain
        if not gains:
            break
        picked.append(min(gains, key=lambda left: (-gains[left], len(left), left)))
        rows = [row for row in rows if not row >= {*picked[-1]}]
    return picked

"""Bundles, each item's best partners and an outcome's leading rules, from their definitions."""

import math
from collections import defaultdict
from fractions import Fraction

from tests.oracle.adjusted import binomial
from tests.oracle.measures import fisher

SCALE = 2**20


def passing_excess(sample, x, y, level):
    """A pair's excess count if it passes as a rule or as a kit, and otherwise None."""
    a, r, k, n = (sample.count(items) for items in [(x, y), (x,), (y,), ()])
    expected = round(Fraction(sample.expected((x,), (y,))), 9)
    excess = a - expected if sample.p_value((x,), (y,)) <= level else None
    is_tight = a * n > r * k and 2 * (a * n - r * k) >= math.sqrt(r * k * (n - r) * (n - k))
    if not is_tight or (excess and 4 * excess > a):
        return excess
    sizes = defaultdict(list)
    for band, items in zip(sample.bands, sample.sized, strict=True):
        sizes[band].append(len(items))
    total = sum(map(sum, sizes.values()))
    expected = sum(
        len(own) * math.prod(min(count * sum(own) / len(own) / total, 1) for count in (r, k))
        for band, own in sizes.items()
        if band
    )
    effect = sample.design_effect((x, y))
    draws, mean = math.ceil(min(r, k) / effect), min(1.5 * expected, r, k) / effect
    p_value = max(fisher(a, r, k, n), binomial(math.floor(a / effect), draws, mean / draws))
    return a - expected if p_value <= level else excess


def bundles(sample, frequent_pairs, level):
    """{(items,): columns}."""
    tested = {pair: passing_excess(sample, *pair, level) for pair in frequent_pairs}
    pairs, excess, strength = {pair: own for pair, own in tested.items() if own}, {}, {}
    for (one, other), own in pairs.items():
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

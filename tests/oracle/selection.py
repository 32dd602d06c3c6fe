"""Which itemsets and rules each option picks, straight from the definitions."""

import math
from fnmatch import fnmatchcase
from fractions import Fraction
from itertools import combinations


def subsets(items, smallest=0):
    """The proper ones."""
    return [part for size in range(smallest, len(items)) for part in combinations(items, size)]


def minus(items, others):
    return tuple(item for item in items if item not in others)


def union(items, others):
    return tuple(sorted({*items, *others}))


def fits(item, patterns):
    patterns = patterns if isinstance(patterns, list) else [patterns]
    return any(fnmatchcase(str(item), str(pattern)) for pattern in patterns)


def closure(counts, items):
    implied = (y for y in counts if len(y) == 1 and counts.get(union(items, y)) == counts[items])
    return union(items, [y for (y,) in implied])


def condensed(counts, kind):
    """`counts` holds every frequent itemset of any length, and the empty one."""
    singles = [items for items in counts if len(items) == 1]
    is_kind = {
        "all": lambda items: True,
        "closed": lambda items: closure(counts, items) == items,
        "maximal": lambda items: all(
            y[0] in items or union(items, y) not in counts for y in singles
        ),
        "generators": lambda items: all(counts[part] > counts[items] for part in subsets(items)),
    }[kind]
    return [items for items in counts if items and is_kind(items)]


def basis(counts, closed):
    """(generator, closed set), for its closure and for those directly above that."""
    for items in filter(None, counts):
        if all(counts[part] > counts[items] for part in subsets(items, 1)):
            own = closure(counts, items)
            above = [other for other in closed if {*other} > {*own}]
            nearest = [one for one in above if not any({*one} > {*other} for other in above)]
            yield from (
                (items, whole) for whole in [own, *nearest] if whole != items and whole in closed
            )


def layer(size, space, error_rate):
    items, segments = space
    return Fraction(error_rate) / (2 ** (size - 1) * math.comb(items, size) * segments)


def self_sufficient(sample, generators, space, error_rate):
    def passes(items, among):
        level = min(layer(size, space, error_rate) for size in range(2, len(items) + 1))
        effect = sample.design_effect(items)
        return all(
            among.p_value(part, minus(items, part), design_effect=effect) <= level
            for part in subsets(items, 1)
        )

    found = []
    for items in sorted(generators, key=len, reverse=True):
        if len(items) > 1 and passes(items, sample):
            rests = [minus(other, items) for other in found if {*other} > {*items}]
            if passes(items, sample.without(set().union(*map(sample.holders, rests)))):
                found.append(items)
    return found


def best(rules, top, rank_by):
    def order(sides):
        rule = rules[sides]
        value = -rule["p_value"] if rank_by == "p_value" else rule[rank_by]
        return -math.inf if value is None else value, -sum(map(len, sides)), rule["confidence"]

    positive = sorted(sides for sides, rule in rules.items() if rule["leverage"] > 0)
    return {sides: rules[sides] for sides in sorted(positive, key=order, reverse=True)[:top]}

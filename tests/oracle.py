"""The right answers, by brute force and exact fractions. Short enough to trust by reading."""

import math
from fractions import Fraction
from itertools import combinations


def frequent_itemsets(baskets, min_count, max_length=None, kin=()):
    """{sorted items: count}, by trying every item on the end of every frequent itemset."""
    items = sorted({item for basket in baskets for item in basket})
    found = {}

    def extend(prefix, holders, start):
        for index in range(start, len(items)):
            held = [basket for basket in holders if items[index] in basket]
            has_kin = any(frozenset((item, items[index])) in kin for item in prefix)
            if len(held) >= min_count and not has_kin:
                itemset = (*prefix, items[index])
                found[itemset] = len(held)
                if len(itemset) != max_length:
                    extend(itemset, held, index + 1)

    extend((), [set(basket) for basket in baskets], 0)
    return found


def ratio(numerator, denominator):
    if denominator:
        return Fraction(numerator) / denominator
    return math.inf if numerator else None


def measures(both, left, right, n, top):
    observed = Fraction(n - left - right + 2 * both, n)
    expected = Fraction(left * right + (n - left) * (n - right), n * n)
    return {
        "support_count": both,
        "antecedent_count": left,
        "consequent_count": right,
        "support": Fraction(both, n),
        "confidence": Fraction(both, left),
        "lift": Fraction(both * n, left * right),
        "leverage": Fraction(both, n) - Fraction(left * right, n * n),
        "conviction": ratio(1 - Fraction(right, n), 1 - Fraction(both, left)),
        "all_confidence": Fraction(both, top),
        "collective_strength": ratio(observed * (1 - expected), expected * (1 - observed)),
    }


def least_count(n, options):
    share = Fraction(str(options.get("min_support") or 0))
    return max(options.get("min_count") or 1, math.ceil(share * n))


def values(baskets, left, right, lift):
    """Each basket is {item: amount}."""
    holders = [basket for basket in baskets if basket.keys() >= {*left, *right}]
    totals = [sum(basket[item] for basket in holders for item in side) for side in (left, right)]
    columns = ("antecedent_value", "consequent_value", "incremental_value")
    return dict(zip(columns, [*totals, totals[1] * (1 - 1 / lift)], strict=True))


def tables(baskets, kin=(), **options):
    """Each result table as {key: other columns}, for the options of `sqlmine.mine`."""

    def exact(name, default):
        return Fraction(str(options.get(name) or default))

    def most(name):
        return options.get(name) or math.inf

    amounts, baskets = baskets, [set(basket) - {None} for basket in baskets]
    baskets = [basket for basket in baskets if len(basket) <= most("max_transaction_size")]
    n = len(baskets)
    counts = frequent_itemsets(baskets, least_count(n, options), options.get("max_length"), kin)

    result = {"items": {}, "itemsets": {}, "pairs": {}, "rules": {}}
    for itemset, count in counts.items():
        top = max(counts[item,] for item in itemset)
        support = {"support_count": count, "support": Fraction(count, n)}
        result["itemsets"][itemset,] = {
            "size": len(itemset),
            **support,
            "all_confidence": Fraction(count, top),
        }
        if len(itemset) == 1:
            result["items"][itemset] = support
        if len(itemset) <= 2:
            result["pairs"][itemset[0], itemset[-1]] = {"support_count": count}
            result["pairs"][itemset[-1], itemset[0]] = {"support_count": count}
        for size in range(1, len(itemset) if options.get("rules", True) else 0):
            for left in combinations(itemset, size):
                right = tuple(item for item in itemset if item not in left)
                if len(left) > most("max_antecedent") or len(right) > most("max_consequent"):
                    continue
                rule = measures(count, counts[left], counts[right], n, top)
                if all(rule[name] >= exact(f"min_{name}", 0) for name in ("confidence", "lift")):
                    result["rules"][left, right] = rule
                    if options.get("value"):
                        rule |= values(amounts, left, right, rule["lift"])
    return result

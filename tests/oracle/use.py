"""Recommendations by trying every rule on every basket."""

import math
from collections import defaultdict


def offers(basket, rules, items, top=5, rank_by="confidence", fallback=None):
    """[(item, the rule that explains it or None)], best first. `rules` and `items` are rows."""

    def precedence(rule):
        scores = (-rule[name] for name in (rank_by, "confidence", "lift"))
        return *scores, len(rule["antecedent"]), rule["antecedent"], rule["consequent"]

    best_sellers = [
        row["item"] for row in sorted(items, key=lambda r: (-r["support_count"], r["item"]))
    ]
    found = {}
    for rule in sorted(rules, key=precedence):
        if {*rule["antecedent"]} <= {*basket}:
            for item in sorted(rule["consequent"], key=best_sellers.index):
                found.setdefault(item, rule)
    for item in best_sellers if fallback else ():
        found.setdefault(item, None)
    return [(item, rule) for item, rule in found.items() if item not in basket][:top]


def as_rows(found):
    """(item, rank, confidence, lift, antecedent)."""
    return [
        (item, rank, *(rule and rule[column] for column in ("confidence", "lift", "antecedent")))
        for rank, (item, rule) in enumerate(found, 1)
    ]


def hit_rates(baskets, rules, items, top):
    """Of the rules, of the rules filled up, and of best sellers."""
    filled = filter(None, (sorted({*basket} - {None}) for basket in baskets))
    tested = [(number, basket) for number, basket in enumerate(filled) if len(basket) > 1]
    rates = []
    for own_rules, fallback in [(rules, None), (rules, "popular"), ([], "popular")]:
        hits = 0
        for number, basket in tested:
            hidden = basket[number % len(basket)]
            offered = offers({*basket} - {hidden}, own_rules, items, top, fallback=fallback)
            hits += hidden in dict(offered)
        rates.append(hits / len(tested))
    return rates


def cosine_hit_rate(trained_on, baskets, top):
    """Each item scores the sum of its cosines with the items that a basket shows."""
    holders = defaultdict(set)
    for at, basket in enumerate(trained_on):
        for item in {*basket} - {None}:
            holders[item].add(at)

    def cosine(one, other):
        return len(holders[one] & holders[other]) / math.sqrt(
            len(holders[one]) * len(holders[other])
        )

    filled = filter(None, (sorted({*basket} - {None}) for basket in baskets))
    hits = []
    for number, basket in enumerate(filled):
        hidden = basket[number % len(basket)]
        shown = ({*basket} - {hidden}) & holders.keys()
        scores = {item: sum(cosine(item, own) for own in shown) for item in holders.keys() - shown}
        best = sorted(filter(scores.get, scores), key=lambda item: (-round(scores[item], 9), item))
        hits += [hidden in best[:top]] * (len(basket) > 1)
    return sum(hits) / len(hits)

"""Draws order lines, and any options that may go together, from a seed."""

import math
import random
from datetime import timedelta

from tests import oracle
from tests.support import ALGORITHMS
from tests.support.orders import order_lines, taxonomy_of

THRESHOLDS = [
    "count",
    "support",
    "both",
    "top",
    "count",
    "none",
    "both",
    "per item",
    "support",
    "count",
    "per item",
]
METHODS = [*["all"] * 3, "context", "holdout", "closed", "maximal", "generators", "self_sufficient"]
# Transactions, kinds of item, and the most that are drawn for one basket.
SIZES = [(12, 6, 3), (80, 7, 3), (110, 6, 2), (110, 9, 2), (150, 9, 3), (110, 40, 2), (90, 90, 3)]
KEYS = [
    {"transaction": ["tid"]},
    {"transaction": ["tid"], "weight": "times"},
    {"transaction": ["till", "tid"], "weight": "times"},
    {"transaction": ["till", "number"]},
    {"transaction": ["visitor"], "time": "seen", "session_gap": timedelta(minutes=30)},
]
ABOUT_RULES = {
    "value",
    "antecedent",
    "consequent",
    "prune_redundant",
    "negative",
    "top",
    "holdout",
    "min_customers",
    "across",
    "compare",
}
# The most rules that brute force may have to try.
BRUTE_FORCE_BUDGET = 60_000


class Chance(random.Random):
    def sometimes(self, share, **options):
        return options if self.random() < share else {}

    def some(self, values, most):
        return self.sample(values, self.randint(1, min(most, len(values))))


def random_run(seed):
    """Rows and options. An empty answer tests little, so it is drawn again, but only twice."""
    chance = Chance(seed)
    for _ in range(3):
        rows, options = drawn(chance, seed)
        tables = oracle.encoding.tables(rows, options, taxonomy_of(options))
        if tables["rules" if options.get("rules", True) else "itemsets"]:
            break
    return rows, options


def drawn(chance, seed):
    """Neighbouring seeds take turns at the algorithms, the thresholds and the methods."""
    algorithm, threshold, name = (
        each[seed % len(each)] for each in (ALGORITHMS, THRESHOLDS, METHODS)
    )
    options = {"algorithm": algorithm} | reading(chance)
    options |= filters(chance) | limit(chance, threshold, options)
    is_stated = threshold not in ("top", "none", "per item")
    if is_stated:
        options |= method(name, options)
    options |= chance.sometimes(0.3, customer="buyer") if "time" not in options else {}
    if options.keys() & {"customer", "time"}:
        options |= chance.sometimes(0.4, min_customers=chance.randint(2, 4))
    options |= chance.sometimes(0.4, compare=True) if "by" in options else {}
    if "taxonomy" in options:
        options |= chance.sometimes(0.5, across=chance.choice(["shelf", "aisle"]))
        # An item and its two groups make every basket three times as long.
        options["max_length"] = min(options.get("max_length", 3), 4)
    if threshold == "per item":
        options |= {"max_length": None} | ({"level": ["item"]} if "taxonomy" in options else {})
    elif is_stated and name not in ("holdout", "context"):
        options |= chance.sometimes(0.3, bundles=True)
    options = {name: value for name, value in options.items() if value is not None}

    rows = affordable_rows(chance, seed, options)
    options |= constraints(chance, rows, options)
    if "significance" in options or not is_stated:
        options.pop("max_consequent", None)
    if "significance" in options and "negative" in options:
        options["max_antecedent"] = 1
    is_test_of_rules = "significance" in options and options.get("itemsets") != "self_sufficient"
    if is_stated and not (options.keys() & ABOUT_RULES or is_test_of_rules):
        options |= chance.sometimes(0.5, rules=False)
    return rows, options


def reading(chance):
    if chance.random() < 0.35:
        return KEYS[0]
    segments = [{}, {"by": ["Store"]}, {"by": ["Store", "week"], "min_transactions": 12}]
    levels = chance.choice([None, ["shelf"], ["item", "aisle"]])
    options = chance.choice(KEYS) | chance.choice(segments) | chance.sometimes(0.5, value="price")
    options |= chance.sometimes(0.4, taxonomy="tree", level=levels)
    # The oracle would also count the labels of the transactions that are left out.
    sizes = chance.sometimes(0.25, max_transaction_size=chance.choice([4, 5]))
    return options | (sizes or chance.sometimes(0.4, label="title"))


def filters(chance):
    return {
        **chance.sometimes(0.4, min_confidence=chance.choice([0.25, 0.5, 0.6, 0.75, 1])),
        **chance.sometimes(0.2, min_lift=chance.choice([1, 1.2, 2])),
        **chance.sometimes(0.3, max_length=chance.choice([1, 2, 2, 3, 3, 4])),
        **chance.sometimes(0.2, max_antecedent=chance.randint(1, 2)),
        **chance.sometimes(0.3, max_consequent=chance.randint(1, 2)),
        **chance.sometimes(0.25, measures="all"),
        **chance.sometimes(0.2, prune_redundant=True),
        **chance.sometimes(0.15, significance=0.5),
    }


def limit(chance, threshold, options):
    count = {"min_count": chance.randint(2, 6)}
    support = {"min_support": chance.choice([0.02, 0.05, 0.07, 0.1, 0.28])}
    top = {
        "top": chance.choice([1, 4, 25]),
        "rank_by": chance.choice(["leverage", "support", "excess_count"]),
    }
    if threshold == "per item":
        others = chance.sometimes(0.3, **count) | chance.sometimes(0.2, rank_by="lift")
        return {"top_per_item": chance.choice([1, 3])} | others
    if threshold in ("top", "none"):
        return top if threshold == "top" else {}
    rankings = [
        top["rank_by"],
        "lift",
        "confidence",
        "size_adjusted_lift",
        *["consequent_value"] * ("value" in options),
    ]
    ranking = {"rank_by": chance.choice([*rankings, "odds_ratio", "jaccard"])}
    if ranking["rank_by"] not in rankings:
        ranking["measures"] = "all"
    stated = {"count": count, "support": support, "both": count | support}[threshold]
    return stated | chance.sometimes(0.3, **top | ranking) | chance.sometimes(0.2, negative=True)


def method(name, options):
    if name == "context":
        return {"context": "heat", "normal_range": (10, 30), "negative": True}
    if name == "holdout":
        return {"holdout": True, "significance": 0.9, "weight": None, "negative": None}
    if name == "self_sufficient":
        return {"itemsets": name, "significance": 0.5}
    needs_one_level = "taxonomy" in options and name in ("closed", "maximal")
    return {"itemsets": name} | ({"level": ["shelf"]} if needs_one_level else {})


def constraints(chance, rows, options):
    names = sorted({name for each in transactions(rows, options) for name in each.basket})
    if not names:
        return {}
    is_plain = not options.keys() & {"label", "taxonomy"}
    pattern = ["i00*"] * (is_plain and names[0].startswith("i00"))
    return {
        **chance.sometimes(0.2, require=chance.some(names, 2)),
        **chance.sometimes(0.2, exclude=[*chance.some(names, 1), "absent"]),
        **chance.sometimes(0.2, antecedent=chance.some(names, 6) + pattern),
        **chance.sometimes(0.2, consequent=chance.some(names, 3)),
    }


def transactions(rows, options):
    """Those that count."""
    every = oracle.encoding.transactions(rows, options, taxonomy_of(options))
    return [each for each in every if each.weight]


def affordable_rows(chance, seed, options):
    """Lines are dropped at random until brute force can finish, whatever the threshold."""
    size = dict(zip(("transactions", "items", "width"), chance.choice(SIZES), strict=True))
    lines, has_twin, has_constant = (
        order_lines(seed, **size),
        chance.random() < 0.5,
        chance.random() < 0.3,
    )
    while True:
        rows = list(lines)
        if has_twin:  # Each of the two implies the other.
            rows += [
                row | {"item": "twin", "title": None} for row in lines if row["item"] == "i001"
            ]
        if has_constant:  # It is in every basket.
            rows += [row | {"item": "i999", "title": None} for row in lines]
        if most_rules(rows, options) <= BRUTE_FORCE_BUDGET:
            return rows
        lines = [line for line in lines if chance.random() < 0.9]


def most_rules(rows, options):
    """Every split of every subset of every basket."""
    is_any_length = options.get("itemsets") in ("closed", "maximal")
    longest = math.inf if is_any_length else options.get("max_length", math.inf)
    baskets = {(each.segment, frozenset(each.basket)) for each in transactions(rows, options)}
    return sum(
        math.comb(len(basket), size) * 2**size
        for _, basket in baskets
        for size in range(min(len(basket), longest) + 1)
    )

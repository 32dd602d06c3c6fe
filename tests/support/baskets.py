"""Baskets of several shapes, and random options to go with them."""

import random

FORTY = [[f"i{number}" for number in range(40)]]


def random_baskets(seed, *, transactions, items, width):
    """Skewed baskets around a few planted patterns, with repeats and NULLs."""
    chance = random.Random(seed)
    names = [f"i{number:03}" for number in range(items)]
    chance.shuffle(names)
    weights = [1 / (rank + 2) for rank in range(items)]
    patterns = [chance.sample(names, min(items, chance.randint(2, 5))) for _ in range(4)]
    baskets = []
    for _ in range(transactions):
        basket = chance.choices(names, weights, k=chance.randint(1, width))
        if chance.random() < 0.4:
            basket += [item for item in chance.choice(patterns) if chance.random() < 0.9]
        baskets.append([None] if chance.random() < 0.02 else basket)
    return baskets


def random_options(seed, transactions):
    chance = random.Random(seed)
    threshold = chance.choice(
        [
            {"min_count": chance.randint(2, 4) + transactions // 30},
            {"min_support": chance.choice([0.05, 0.07, 0.1, 0.28]), "min_count": 2},
        ]
    )
    return threshold | {
        "min_confidence": chance.choice([None, None, 0.25, 0.6, 0.75, 1]),
        "min_lift": chance.choice([None, None, None, 1, 1.2, 2]),
        "max_length": chance.choice([None, None, None, None, 1, 2, 3, 4]),
        "max_antecedent": chance.choice([None, None, None, 1, 2]),
        "max_consequent": chance.choice([None, None, None, 1, 2]),
        "max_transaction_size": chance.choice([None, None, None, 5]),
    }


def selecting_options(seed, items):
    chance = random.Random(seed)

    def sometimes(share, **options):
        return options if chance.random() < share else {}

    def some(count):
        return chance.sample(sorted(items), min(count, len(items)))

    kind = chance.choice(["all"] * 4 + ["closed", "maximal", "generators", "self_sufficient"])
    options = {"itemsets": kind, "min_count": chance.randint(2, 5)}
    options |= sometimes(0.3, min_confidence=0.5) | sometimes(0.15, min_lift=1.2)
    options |= sometimes(0.3, max_length=chance.randint(1, 4)) | sometimes(0.15, max_antecedent=2)
    options |= sometimes(0.2, require=some(2)) | sometimes(0.2, exclude=[*some(1), "absent"])
    options |= sometimes(0.3, measures="all") | sometimes(0.3, max_consequent=1)
    if kind == "self_sufficient":
        options |= {"significance": 0.5, "max_antecedent": 1}
    if chance.random() < 0.15:
        return options | {"rules": False}
    options |= sometimes(0.2, antecedent=[*some(2), "i00*"]) | sometimes(0.2, consequent=some(3))
    options |= sometimes(0.25, prune_redundant=True) | sometimes(0.2, significance=0.5)
    if "significance" not in options or options.get("max_antecedent", 1) == 1:
        options |= sometimes(0.2, negative=True)
    if chance.random() < 0.4:
        rankings = ["leverage", "leverage", "support", "lift", "confidence"]
        rankings += ["odds_ratio", "jaccard"] * ("measures" in options)
        options |= {"top": chance.choice([1, 4, 25]), "rank_by": chance.choice(rankings)}
        if options["rank_by"] in rankings[:3] and kind == "all" and "negative" not in options:
            del options["min_count"]
    return options


def sharp_baskets():
    """Sparse data with a class of 70 siblings and 140 baskets, so that words fill and overflow."""
    names = [f"i{number:03}" for number in range(70)]
    baskets = [["hub", *names[start : start + 4]] for start in range(70)] * 2
    # The hub must be the rarest of them, to come first in its pairs.
    baskets += [[name] for name in names] * 140
    return baskets + random_baskets(5, transactions=100, items=150, width=4)


def correlated_baskets(seed):
    """Baskets with implied items, and at times one that is in all of them."""
    chance = random.Random(seed)
    transactions, items = chance.choice([(12, 6), (80, 7), (150, 9), (200, 40)])
    baskets = random_baskets(seed, transactions=transactions, items=items, width=3)
    everywhere = ["i999"] * (seed % 3 == 0)
    return [[*basket, *["twin"] * ("i001" in basket), *everywhere] for basket in baskets]


TWINS_AND_A_RARITY = [
    [*basket, *["it's (a) twin"] * ("i001" in basket), *["rare"] * (number % 15 == 0)]
    for number, basket in enumerate(random_baskets(4, transactions=120, items=6, width=2))
]

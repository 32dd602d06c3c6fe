"""Baskets of several shapes."""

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


def sharp_baskets():
    """Sparse data with a class of 70 siblings and 140 baskets, so that words fill and overflow."""
    names = [f"i{number:03}" for number in range(70)]
    baskets = [["hub", *names[start : start + 4]] for start in range(70)] * 2
    # The hub must be the rarest of them, to come first in its pairs.
    baskets += [[name] for name in names] * 140
    return baskets + random_baskets(5, transactions=100, items=150, width=4)


TWINS_AND_A_RARITY = [
    [*basket, *["it's (a) twin"] * ("i001" in basket), *["rare"] * (number % 15 == 0)]
    for number, basket in enumerate(random_baskets(4, transactions=120, items=6, width=2))
]

"""Baskets in which no item has anything to do with another, as arrays of `tid` and `item`."""

import numpy as np

SWAP_ROUNDS = 30
CUSTOMERS, ITEMS, CONCENTRATION = 1500, 500, 40


def shuffled(chance: np.random.Generator, tid: np.ndarray, item: np.ndarray) -> np.ndarray:
    """Swaps items between baskets, which keeps each basket's size and each item's count.

    Both arrays hold numbers from 0, and no basket holds an item twice.
    """
    item, base = item.copy(), tid.astype(np.int64) * (int(item.max()) + 1)
    for _ in range(SWAP_ROUNDS):
        one, other = chance.permutation(len(item))[: len(item) // 2 * 2].reshape(2, -1)
        proposed = [base[one] + item[other], base[other] + item[one]]
        lines = np.concatenate([*proposed, base + item])
        _, places, copies = np.unique(lines, return_inverse=True, return_counts=True)
        is_new = (copies[places[: 2 * len(one)]] == 1).reshape(2, -1).all(axis=0)
        one, other = one[is_new], other[is_new]
        item[one], item[other] = item[other], item[one]
    return item


def zipf(items: int = ITEMS) -> np.ndarray:
    weights = 1 / np.arange(1, items + 1)
    return np.asarray(weights / weights.sum())


def drawn(
    chance: np.random.Generator, baskets: int, typical_size: float, popularity: np.ndarray
) -> dict[str, np.ndarray]:
    """Baskets of log-normal size, whose items are each drawn on their own."""
    sizes = np.ceil(chance.lognormal(np.log(typical_size), 0.8, baskets)).astype(int)
    items = chance.choice(len(popularity), sizes.sum(), p=popularity)
    return {"tid": np.repeat(np.arange(baskets), sizes), "item": items}


def with_habits(chance: np.random.Generator) -> dict[str, np.ndarray]:
    """Each customer has tastes of their own, and a log-normal number of orders."""
    orders = np.ceil(chance.lognormal(2, 1, CUSTOMERS)).astype(int)
    tastes = chance.dirichlet(CONCENTRATION * zipf(), CUSTOMERS)
    parts = [drawn(chance, count, 6, own) for count, own in zip(orders, tastes, strict=True)]
    return joined(parts, "customer")


def joined(parts: list[dict[str, np.ndarray]], column: str) -> dict[str, np.ndarray]:
    """One table, in which `column` numbers the parts."""
    numbers = np.repeat(np.arange(len(parts)), [len(part["tid"]) for part in parts])
    tid, item = (np.concatenate([part[name] for part in parts]) for name in ("tid", "item"))
    return {"tid": tid * len(parts) + numbers, "item": item, column: numbers}

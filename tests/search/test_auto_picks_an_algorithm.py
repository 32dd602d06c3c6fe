"""`auto` chooses from the data's statistics."""

import random

import pytest

from tests.support.baskets import random_baskets

CHANCE = random.Random(1)
NAMES = [f"i{number}" for number in range(30)]


@pytest.mark.parametrize(
    "baskets, min_support, algorithm",
    [
        (random_baskets(1, transactions=300, items=200, width=4), 0.005, "fpgrowth"),
        ([CHANCE.sample(range(200), 15) for _ in range(3000)], 0.002, "eclat"),
        ([CHANCE.sample(NAMES, 10) for _ in range(300)], 0.1, "eclat"),
        ([CHANCE.sample(NAMES[:6], 3) for _ in range(300)], 0.1, "fpgrowth"),
        ([NAMES[:10] + CHANCE.sample(NAMES[10:], 5) for _ in range(300)], 0.2, "fpgrowth"),
    ],
    ids=[
        "few partners",
        "many partners",
        "dense and varied",
        "dense and repetitive",
        "dense and deep",
    ],
)
def test_the_shape_of_the_data_decides(mine, baskets, min_support, algorithm):
    assert mine(baskets, min_support=min_support, rules=False).algorithm == algorithm

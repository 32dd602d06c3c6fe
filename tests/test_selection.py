"""Best-N, condensed sets, constraints, measures and tests, against brute force."""

import random

import pytest

from sqlmine.methods import top
from tests.orders import assert_mines_right, encoding_options, order_lines
from tests.support import ALGORITHMS, assert_equals_oracle, random_baskets, selecting_options


@pytest.fixture(autouse=True)
def eager_floor(monkeypatch):
    monkeypatch.setattr(top, "ITEMSETS_WORTH_A_LOOK", 0)


def correlated(seed):
    """Baskets with implied items, and at times one that is in all of them."""
    chance = random.Random(seed)
    transactions, items = chance.choice([(12, 6), (80, 7), (150, 9), (200, 40)])
    baskets = random_baskets(seed, transactions=transactions, items=items, width=3)
    everywhere = ["i999"] * (seed % 3 == 0)
    return [[*basket, *["twin"] * ("i001" in basket), *everywhere] for basket in baskets]


@pytest.mark.parametrize("seed", range(150))
def test_random_options(mine, seed):
    baskets = correlated(seed)
    options = selecting_options(seed, {item for basket in baskets for item in basket} - {None})
    result = mine(baskets, algorithm=ALGORITHMS[seed % len(ALGORITHMS)], **options)
    assert_equals_oracle(result, baskets, **options)


@pytest.mark.parametrize("seed", range(50))
def test_with_segments_weights_and_values(duck, seed):
    rows = order_lines(seed, transactions=150, items=8, width=2)
    reading = {
        k: v for k, v in encoding_options(seed).items() if k not in ("label", "taxonomy", "level")
    }
    options = selecting_options(seed + 1000, {row["item"] for row in rows} - {None})
    if "value" in reading:
        options["rules"] = True
        if "top" in options and "min_count" in options:
            options["rank_by"] = "consequent_value"
    assert_mines_right(
        duck, rows, algorithm=ALGORITHMS[seed % len(ALGORITHMS)], **options, **reading
    )


@pytest.mark.parametrize("role", ["antecedent", "consequent", "require"])
@pytest.mark.parametrize("limit", [{"min_count": 2}, {"top": 7}])
def test_a_rare_item_is_sought_in_its_own_transactions(mine, role, limit):
    baskets = random_baskets(3, transactions=200, items=9, width=4)
    for basket in baskets[::17]:
        basket.append("rare")
    options = {role: "rare", "measures": "all", **limit}
    result = mine(baskets, **options)
    assert_equals_oracle(result, baskets, **options)
    assert result.rule_count
    assert result.levels[1].frequent < mine(min_count=2).levels[1].frequent


@pytest.mark.parametrize("seed", range(8))
def test_known_rules_and_what_adds_nothing_to_them(mine, seed):
    baskets, chance = correlated(seed), random.Random(seed)
    earlier = mine(baskets, min_count=3, max_length=3, into="earlier")
    sample = f"FROM earlier_rules WHERE support_count % 3 = {chance.randrange(3)}"
    known = {(tuple(left), tuple(right)) for left, right, *_ in earlier.db.sql(sample).fetchall()}
    options = {"min_count": 2, "max_length": 4, "top": chance.choice([None, 9])}
    assert_equals_oracle(mine(known=sample, **options), baskets, known=known, **options)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_siblings_keep_their_bits_when_earlier_ones_are_dropped(mine, algorithm):
    implied, others = [f"a{n}" for n in range(5)], [f"b{n:02}" for n in range(62)]
    baskets = [["hub", *implied, *pair] for pair in zip(others[::2], others[1::2], strict=True)] * 2
    baskets += [[item] for item in others] * 61 + [[item] for item in implied] * 70
    baskets += [["hub", *implied, item] for item in others] + [[item] for item in others] * 62
    options = {"min_count": 2, "max_length": 3, "itemsets": "generators", "rules": False}
    assert_equals_oracle(mine(baskets, algorithm=algorithm, **options), baskets, **options)

"""Any kind of threshold, with any options and any algorithm, gives the brute-force tables.

SQLMINE_SEEDS=1000-3000 tries other seeds.
"""

import os
import random

import pytest

from sqlmine.methods import top
from tests.support import ALGORITHMS
from tests.support.baskets import TWINS_AND_A_RARITY
from tests.support.orders import assert_mines_right, encoding_options, order_lines
from tests.support.results import assert_equals_oracle

SEEDS = range(*map(int, os.environ.get("SQLMINE_SEEDS", "0-160").split("-")))
THRESHOLDS = ["count", "support", "both", "top", "none"]
METHODS = ["all", "all", "context", "holdout", "closed", "maximal", "generators", "self_sufficient"]


def drawn_options(seed, items):
    chance = random.Random(seed)

    def sometimes(share, **options):
        return options if chance.random() < share else {}

    threshold = THRESHOLDS[seed // len(ALGORITHMS) % len(THRESHOLDS)]
    count = {"min_count": chance.randint(2, 6)}
    support = {"min_support": chance.choice([0.02, 0.05, 0.07, 0.28])}
    top = {"top": chance.choice([1, 4, 25]), "rank_by": chance.choice(["leverage", "support"])}
    options = {"count": count, "support": support, "both": count | support, "top": top}.get(
        threshold, {}
    )
    is_stated = threshold not in ("top", "none")
    method = chance.choice(METHODS) if is_stated else "all"

    options = options | encoding_options(seed) | {"algorithm": ALGORITHMS[seed % len(ALGORITHMS)]}
    options |= sometimes(0.3, min_confidence=0.5) | sometimes(0.15, min_lift=1.2)
    options |= sometimes(0.3, max_length=chance.randint(1, 4)) | sometimes(0.15, max_antecedent=2)
    options |= sometimes(0.3, max_consequent=1) | sometimes(0.2, measures="all")
    options |= sometimes(0.2, prune_redundant=True) | sometimes(0.2, significance=0.5)
    options |= sometimes(0.2 * is_stated, negative=True)
    ranking = chance.choice(["leverage", "lift", "confidence"])
    options |= sometimes(0.3 * is_stated, top=top["top"], rank_by=ranking)
    if "taxonomy" in options:
        options["max_length"] = min(options.get("max_length", 3), 3)
    elif "label" not in options:
        options |= sometimes(0.3, require=chance.sample(items, 2))
        options |= sometimes(0.3, exclude=chance.sample(items, 1))
        options |= sometimes(0.3, antecedent=[*chance.sample(items, 2), "i00*"])
        options |= sometimes(0.3, consequent=chance.sample(items, chance.randint(1, 3)))
        if not options.keys() & {"require", "antecedent", "consequent", "weight"}:
            options |= sometimes(0.4, max_transaction_size=4)

    if method == "context":
        options |= {"context": "heat", "normal_range": (10, 30), "negative": True}
    elif method == "holdout":
        options |= {"holdout": True, "significance": 0.9, "weight": None, "negative": None}
    elif method != "all":
        options |= {"itemsets": method} | sometimes(method == "self_sufficient", significance=0.5)
        if "taxonomy" in options and method in ("closed", "maximal"):
            options["level"] = ["shelf"]
    if options.get("negative") and "significance" in options:
        options["max_antecedent"] = 1
    about_rules = {"value", "antecedent", "consequent", "prune_redundant", "negative", "top"}
    if is_stated and not options.keys() & {*about_rules, "significance"}:
        options |= sometimes(0.5, rules=False)
    return {name: value for name, value in options.items() if value is not None}


@pytest.mark.parametrize("seed", SEEDS)
def test_random_options_equal_brute_force(duck, seed, monkeypatch):
    monkeypatch.setattr(top, "ITEMSETS_WORTH_A_LOOK", 0)
    if os.environ.get("SQLMINE_NO_HINTS") or seed % 7 == 0:
        duck.db.execute("SET lock_configuration = true")
    # Visits are long, and brute force could not list the subsets of many items.
    kinds = random.Random(seed).choice([6, 9] if "time" in encoding_options(seed) else [6, 9, 40])
    rows = order_lines(seed, transactions=110, items=kinds, width=2)
    items = sorted({row["item"] for row in rows if row["till"] and row["seen"]} - {None})
    assert_mines_right(duck, rows, **drawn_options(seed, items))


@pytest.mark.also_on("trino")
@pytest.mark.parametrize(
    "options",
    [
        {"itemsets": "closed", "min_count": 20, "exclude": "it's (*", "max_length": 2},
        {"itemsets": "self_sufficient", "min_count": 9, "significance": 0.5, "max_length": 3},
        {"top": 6, "consequent": "rare", "antecedent": "i*", "max_length": 2, "min_count": 3},
        {"measures": "all", "negative": True, "min_count": 4, "max_length": 2},
    ],
    ids=["closed", "self-sufficient", "anchored", "measures"],
)
def test_every_engine_gives_the_brute_force_tables(warehouse, options):
    warehouse.load(TWINS_AND_A_RARITY)
    result = warehouse.mine(**options)
    assert_equals_oracle(result, TWINS_AND_A_RARITY, **options)
    assert result.rule_count

"""Helpers that the tests share."""

import logging
import math
import random
from contextlib import contextmanager

from tests import oracle

ALGORITHMS = ["auto", "apriori", "eclat", "fpgrowth"]
RESULTS = {f"sqlmine_{kind}" for kind in ("items", "itemsets", "pairs", "rules", "run")}
AWKWARD = ["it's", 'a"b', "back\\slash", "x; DROP TABLE lines", "{{ 1 }}", "${x}", "100%", "?"]
AWKWARD += ["two\nlines", "🍺", "select", "sealed_41_", "-- no", "w" * 300]
KEY_COLUMNS = {
    "items": ["item"],
    "itemsets": ["items"],
    "pairs": ["item_a", "item_b"],
    "rules": ["antecedent", "consequent"],
    "segments": [],
}


@contextmanager
def listening(listener):
    """Call the listener with each statement, just before it is sent."""
    log, handler = logging.getLogger("sqlmine.sql"), logging.Handler()
    handler.emit = lambda record: listener(record.getMessage())
    log.addHandler(handler)
    log.setLevel(logging.DEBUG)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)


def keyed(result, kind):
    """A result table as {key: other columns}, as the oracle gives it."""
    table = getattr(result, kind)
    rows = {}
    for row in table.to_dicts():
        key = [row.pop(column) for column in KEY_COLUMNS[kind] + result.segment_columns]
        row.pop("code", None)
        rows[tuple(tuple(part) if isinstance(part, list | tuple) else part for part in key)] = row
    assert len(rows) == table.count
    return rows


def counts(result):
    """{"AB": count} for itemsets of one-letter items."""
    rows = keyed(result, "itemsets")
    return {"".join(items): row["support_count"] for (items,), row in rows.items()}


def rules(result):
    """{"AB>C": columns} for rules of one-letter items."""
    return {">".join(map("".join, sides)): row for sides, row in keyed(result, "rules").items()}


def assert_equals_oracle(result, baskets, **options):
    assert_tables_equal(result, oracle.tables(baskets, **options))


def assert_tables_equal(result, tables):
    for kind, expected in tables.items():
        found = keyed(result, kind)
        assert found.keys() == expected.keys(), kind
        for key, columns in expected.items():
            assert list(found[key]) == list(columns)
            for column, value in columns.items():
                got = found[key][column]
                same = got == value or math.isclose(got, value, rel_tol=1e-12)
                assert same, (kind, key, column, got, value)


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


def sharp_baskets():
    """Sparse data with a class of 70 siblings and 140 baskets, so that words fill and overflow."""
    names = [f"i{number:03}" for number in range(70)]
    baskets = [["hub", *names[start : start + 4]] for start in range(70)] * 2
    # The hub must be the rarest of them, to come first in its pairs.
    baskets += [[name] for name in names] * 140
    return baskets + random_baskets(5, transactions=100, items=150, width=4)

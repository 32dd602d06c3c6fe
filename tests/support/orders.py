"""Random order lines that have a column for every option."""

import random
from datetime import datetime, timedelta

from tests import oracle
from tests.support.baskets import random_baskets
from tests.support.results import assert_tables_equal

COLUMNS = {
    "tid": "BIGINT",
    "till": "TEXT",
    "number": "BIGINT",
    "visitor": "BIGINT",
    "seen": "TIMESTAMP",
    "item": "TEXT",
    "title": "TEXT",
    "Store": "TEXT",
    "week": "BIGINT",
    "times": "BIGINT",
    "price": "DOUBLE",
    "heat": "BIGINT",
    "buyer": "TEXT",
}
TAXONOMY = {
    f"i{n:03}": {"shelf": f"s{n // 2}" if n != 4 else None, "aisle": f"a{n // 6}"}
    for n in range(1, 100)
}


def order_lines(seed, *, transactions=90, items=12, width=4):
    chance, rows = random.Random(seed), []
    for tid, basket in enumerate(
        random_baskets(seed, transactions=transactions, items=items, width=width)
    ):
        order = {
            "tid": tid,
            "till": chance.choice(["", "1", "11"]) if tid % 40 else None,
            "number": tid // 3,
            "visitor": tid % 7,
            "Store": chance.choice(["north", "north", "south's", None]),
            "times": chance.choice([0, 1, 1, 1, 2, 5]),
            "heat": [None, -45, 2, 7, 7, 10, 20, 30, 33, 41, 46][tid * 7 % 11],
            # One regular, some who come twice, and strangers.
            "buyer": [None, "Regular", f"c{tid // 12}", f"c{tid // 3}x"][tid // 3 % 4],
        }
        for item in basket:
            minutes = timedelta(minutes=tid * 9 + chance.choice([0, 0, 20, 33]))
            line = {
                "item": item,
                "title": item and chance.choice([f"The {item}", f"The {item}", item[::-1], None]),
                "seen": datetime(2026, 3, 1) + minutes if chance.random() < 0.98 else None,
                "week": int(chance.random() < 0.1),
                "price": chance.choice([None, -1.5, 0.25, 2.0, 9.75]),
            }
            rows.append(order | line)
    return rows


def taxonomy_of(options):
    return TAXONOMY if options.get("taxonomy") else {}


def assert_mines_right(warehouse, rows, **options):
    warehouse.load_table("orders", COLUMNS, [[row[column] for column in COLUMNS] for row in rows])
    if taxonomy := taxonomy_of(options):
        tree = [[item, *groups.values()] for item, groups in taxonomy.items()]
        warehouse.load_table("tree", dict.fromkeys(["item", "shelf", "aisle"], "TEXT"), tree)
    result = warehouse.mine("orders", **options)
    assert_tables_equal(result, oracle.encoding.tables(rows, options, taxonomy))
    return result

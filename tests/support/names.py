"""Names and values that are hard to quote, and a table that has them everywhere."""

ODD = "'\"`\\;{{ x }}${y}%s\r\n🍺?$1 verbatim_41_"
LONG = "w" * 300
COLUMN_NAMES = {
    "awkward": [f"{ODD}{at}\\" for at in range(5)],
    "ours": ["name", "transaction_id", "select", "key_0", "weight"],
}
ROLES = ("transaction", "item", "by", "label", "value")
PLAIN = {"transaction": "tid", "item": "item", "min_count": 1, "max_length": 2}
BASKETS = [[0, 1, 2], [0, 1], [0, 1], [2], [0, 2], [1, 0], [2], [0, 1]]


def load_awkward(warehouse, table, columns):
    rows = [
        (tid, f"{item}{ODD}", ODD, f"{item}{ODD}{LONG}", 1)
        for tid, basket in enumerate(BASKETS)
        for item in basket
    ]
    types = ("BIGINT", "TEXT", "TEXT", "TEXT", "BIGINT")
    warehouse.load_table(table, dict(zip(columns, types, strict=True)), rows)

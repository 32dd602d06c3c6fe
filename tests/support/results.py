"""Reads a result, and compares it with the oracle's."""

import math

from tests import oracle

EXACT = {"rel_tol": 1e-11, "abs_tol": 1e-13}
TOLERANCES = {
    "p_value": {"rel_tol": 1e-6},
    "log_p_value": {"abs_tol": 1e-6},
    "excess_count": {"abs_tol": 1e-8},
    "size_adjusted_lift": {"rel_tol": 1e-6},
}
KEY_COLUMNS = {
    "items": ["item"],
    "itemsets": ["items"],
    "pairs": ["item_a", "item_b"],
    "rules": ["antecedent", "consequent"],
    "negative_rules": ["antecedent", "consequent"],
    "tentative_rules": ["antecedent", "consequent"],
    "bundles": ["items"],
    "contrasts": ["antecedent", "consequent"],
    "segments": [],
}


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
    assert_tables_equal(result, oracle.mining.tables(baskets, **options))


def assert_tables_equal(result, tables):
    # Under top, a segment's threshold is wherever its floor came to rest.
    unstated = {("segments", "min_count")} if result.options["top"] else ()
    for kind, expected in tables.items():
        found = keyed(result, kind)
        assert found.keys() == expected.keys(), kind
        for key, columns in expected.items():
            columns = {name: columns[name] for name in columns if (kind, name) not in unstated}
            assert [name for name in found[key] if (kind, name) not in unstated] == list(columns)
            for column, value in columns.items():
                got = found[key][column]
                same = got == value or math.isclose(got, value, **TOLERANCES.get(column, EXACT))
                assert same, (kind, key, column, got, value)

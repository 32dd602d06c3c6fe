"""ClickHouse's own types and settings."""

import pytest

import sqlmine
from tests.support.results import counts


@pytest.mark.parametrize(
    "item, expected",
    [
        ("CAST(number AS Enum8('milk' = 0, 'beer' = 1))", ["milk", "beer"]),
        ("toDateTime(number, 'UTC')", ["1970-01-01 00:00:00", "1970-01-01 00:00:01"]),
        ("toInt128(number)", ["0", "1"]),
        ("toLowCardinality(if(number = 0, 'a', unhex('e9')))", ["a", "\ufffd"]),
        ("toUInt16(number)", [0, 1]),
    ],
)
def test_items_reach_python_readable(clickhouse, item, expected):
    result = clickhouse.mine(f"SELECT 1 AS tid, {item} AS item FROM numbers(2)", min_count=1)
    assert result.itemsets.to_dicts()[-1]["items"] == expected
    assert result.items.to_arrow()["item"].to_pylist() == expected


def test_the_sessions_settings_change_no_result(clickhouse):
    clickhouse.load(["ABC", "AB"])
    clickhouse.sql("SET join_default_strictness = 'ANY'")
    try:
        assert clickhouse.mine(min_count=1).rule_count == 12
    finally:
        clickhouse.sql("SET join_default_strictness = 'ALL'")


def test_a_computed_column_can_be_the_item(clickhouse):
    clickhouse.sql(
        "CREATE TABLE lines (tid Int8, p String, item MATERIALIZED upper(p)) ORDER BY tid"
    )
    clickhouse.sql("INSERT INTO lines VALUES (1, 'a')")
    assert counts(clickhouse.mine(min_count=1)) == {"A": 1}


def test_a_temporary_table_with_a_results_name_is_the_users(clickhouse):
    clickhouse.load(["AB"])
    clickhouse.sql("CREATE TEMPORARY TABLE sqlmine_rules AS SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="did not create"):
        clickhouse.mine(min_count=1)
    assert clickhouse.sql("SELECT * FROM sqlmine_rules") == [{"precious": 42}]

"""Rows form one transaction if their whole key agrees, and no long pause parts them."""

from datetime import timedelta

import pytest

import sqlmine
from tests.support.results import keyed, rules
from tests.support.rows import mine_rows


@pytest.mark.parametrize("gap", ["30m", "30 minutes", "0.5h", "1800", 1800, timedelta(minutes=30)])
@pytest.mark.parametrize("time", ["s", "to_timestamp(s)", "make_timestamp(s * 1000000)::TEXT"])
def test_a_pause_must_exceed_the_gap(gap, time):
    log = (
        "(VALUES (0::BIGINT, 'A'), (1800, 'B'), (3601, 'C'), (3601, 'D'), (NULL, 'E')) t (s, item)"
    )
    source = f"SELECT 1 AS tid, {time} AS seen, item FROM {log}"
    result = sqlmine.mine(source, time="seen", session_gap=gap, min_count=1)
    assert rules(result).keys() == {"A>B", "B>A", "C>D", "D>C"}
    assert result.rows_without_transaction == 1


def test_times_as_text_keep_their_offsets():
    rows = "(1, 'A', '2026-01-01T10:00:00Z'), (1, 'B', '2026-01-01T12:10:00+02:00')"
    assert mine_rows(rows, "tid, item, seen", time="seen", session_gap="30m").transactions == 1


def test_parts_of_a_key_do_not_run_together():
    rows = "('1', '11', 'A'), ('11', '1', 'B'), ('1', NULL, 'C')"
    result = mine_rows(rows, "till, n, item", transaction="till,n")
    assert keyed(result, "items").keys() == {("A",), ("B",)}
    assert (result.transactions, result.rule_count, result.rows_without_transaction) == (2, 0, 1)

"""Data that would distort the rules gets a note, and data that cannot be mined an error."""

import pytest

import sqlmine
from tests.support.rows import mine_rows

LINES = {"tid": "BIGINT", "item": "TEXT", "title": "TEXT", "night": "BIGINT"}
ROWS = [(1, "A", "a", 1), (1, "B", "b", 1), (2, "A", "a", 1), (3, "C", "c", 2), (4, None, None, 3)]


def test_the_summary_names_what_will_distort_the_rules(mine):
    baskets = [["bag", "Tea", f"x{n % 40}"] for n in range(200)] + [["bag", "tea", "NONE"]] * 2
    baskets += [["bag", *(f"x{n}" for n in range(40))]]
    assert mine(baskets, min_count=2, max_length=2, algorithm="apriori").notes == [
        "Items that differ only in case were kept apart: 'Tea' and 'tea'.",
        "In every transaction, and so in rules that say nothing: 'bag'.",
        "Mined as items, though they look like placeholders: 'NONE'.",
        "Transactions of 41 frequent items or more (1 of them) hold 58% of all pairs. "
        "max_transaction_size leaves such giants out.",
    ]


@pytest.mark.parametrize(
    "options, message",
    [
        ({"weight": "size"}, "transaction 1 has both 1 and 2.*use value"),
        ({"weight": "0.5"}, "transaction 1 has 0.5"),
        ({"weight": "-tid"}, "has -1"),
        ({"weight": "nullif(size, 2)"}, "has no weight"),
        ({"weight": "1e15", "transaction": "size"}, "add up to 2,000,000,000,000,000"),
        ({"weight": "sise"}, "no column 'sise'. Columns: 'size'"),
        ({"value": "size / 0.0"}, "infinite or NaN on 2"),
        ({"value": "size", "rules": False}, "value.*rules=False"),
        ({"by": "size"}, "another column 'size'.*size AS segment_size"),
        ({"by": "abs(size)"}, "a name: 'abs\\(size\\) AS period'"),
        ({"value": "item"}, "value must hold numbers.*'A'"),
        ({"weight": "item"}, "weight must hold numbers"),
        ({"time": "item", "session_gap": 5}, "time must hold timestamps"),
        ({"min_transactions": 5}, "min_transactions needs by"),
        ({"level": "x"}, "level needs taxonomy"),
        ({"time": "size"}, "time needs session_gap"),
        ({"time": "size", "session_gap": "soon"}, "session_gap must be a duration"),
        ({"taxonomy": "SELECT 'A' AS a"}, "columns of groups"),
        ({"taxonomy": "SELECT 'food' AS g, 'A' AS a"}, "No item has a group.*'g'"),
        ({"taxonomy": "SELECT 'A' AS a, 'x' AS g", "level": "h"}, "taxonomy has no column 'h'"),
        ({"taxonomy": "sqlmine_pairs"}, "its own source"),
    ],
)
def test_mistakes_name_their_cause(options, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine_rows("(1, 'A', 1), (1, 'B', 2)", "tid, item, size", **options)


@pytest.mark.parametrize(
    "options, cause",
    [
        ({"weight": "0 * tid"}, "every weight is 0"),
        ({"where": "tid = 1", "max_transaction_size": 1}, "max_transaction_size leaves none"),
        ({"source": "SELECT NULL::INT AS tid, 1 AS item"}, "every row lacks its transaction"),
        ({"source": "FROM lines LIMIT 0"}, "it has no rows"),
    ],
)
def test_the_error_says_why_no_transaction_is_left(duck, options, cause):
    duck.load_table("lines", LINES, ROWS)
    with pytest.raises(sqlmine.Error, match=cause):
        duck.mine(min_count=1, **options)

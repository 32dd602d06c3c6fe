"""Labels, taxonomies, segments, weights, values and visits: their edges and their messages."""

from datetime import timedelta

import pandas
import pytest

import sqlmine
from tests.support import counts, keyed, rules


def mined(rows, columns, **options):
    options = {"transaction": "tid", "item": "item", "min_count": 1} | options
    return sqlmine.mine(f"FROM (VALUES {rows}) t ({columns})", **options)


def test_codes_that_share_a_label_stay_apart():
    rows = "(1, 1, 'mug'), (2, 1, 'mug'), (3, 1, 'broken'), (1, 2, 'mug'), (1, 3, NULL), "
    rows += "(1, 4, 'mug (1)')"
    result = mined(rows, "tid, item, title", label="title", max_length=1)
    codes = {row["item"]: row["code"] for row in result.items.to_dicts()}
    assert codes == {"mug (1) (1)": 1, "mug (2)": 2, "3": 3, "mug (1) (4)": 4}


def test_groups_are_known_by_their_path():
    tree = pandas.DataFrame(
        {
            "sku": [1, 2, 3, 3],
            "kind": ["other", "other", "1", "tea"],
            "dept": ["food", "toys", "food", "food"],
        }
    )
    rows = "(1, 1), (2, 2), (2, 3), (3, 9)"
    result = mined(rows, "tid, item", taxonomy=tree, level="kind", max_length=1)
    assert counts(result).keys() == {"kind=other (food)", "kind=other (toys)", "kind=1", "kind=tea"}
    assert (result.transactions, result.notes[0]) == (3, "Items with no group in the taxonomy: 1.")


def test_no_rule_relates_an_item_to_its_ancestor(mine):
    tree = "SELECT chr(65 + range::INT) AS item, 'g' || item AS grp, 'all' AS top FROM range(13)"
    # With ancestors there would be 2^27 itemsets, and no proof may count those.
    result = mine(["ABCDEFG"], taxonomy=tree, min_count=1, rules=False, max_results=3**7)
    assert result.itemset_count == 3**7


def test_small_segments_are_named_with_the_cure(db):
    db.execute("""CREATE TABLE t AS
        SELECT 'big' AS land, range AS tid, range % 9 AS item FROM range(2000)
        UNION ALL SELECT 'tiny', -1, range FROM range(40)""")
    options = {"db": db, "by": "land", "min_support": 0.01}
    cure = r"land='tiny' \(1 of 1\)\. Try min_count=10 or min_transactions=1000\."
    with pytest.raises(sqlmine.LimitError, match=cure):
        sqlmine.mine("t", **options)
    assert (
        "One transaction makes a rule in 1 of"
        in sqlmine.mine("t", max_length=1, **options).notes[0]
    )
    assert sqlmine.mine("t", min_count=10, **options).itemset_count == 9
    result = sqlmine.mine("t", min_transactions=1000, **options)
    assert result.segments.to_dicts() == [
        {"transactions": 2000, "min_count": 20, "status": "mined", "land": "big"},
        {"transactions": 1, "min_count": 1, "status": "skipped", "land": "tiny"},
    ]


def test_a_run_without_segments_drops_only_its_own_table_of_them(db, mine):
    mine("AB", min_count=1, by="tid % 2 AS half")
    assert mine(min_count=1).segments is None
    db.execute("CREATE TABLE sqlmine_segments AS SELECT 42")
    mine(min_count=1)
    assert db.execute("FROM sqlmine_segments").fetchall() == [(42,)]


def test_values_sum_repeats_and_rank_by_money():
    rows = "(1, 'A', 2, 1), (1, 'B', 1, 5), (1, 'B', -1, 1), (2, 'A', NULL, 1), "
    rows += "(2, 'B', 3, 2), (3, 'C', 1, 9)"
    result = mined(rows, "tid, item, n, price", value="n * price")
    rule = rules(result)["A>B"]
    assert (rule["antecedent_value"], rule["consequent_value"]) == (2, 10)
    assert rule["incremental_value"] == pytest.approx(10 * (1 - 1 / 1.5))
    assert result.rules.to_dicts(1)[0]["consequent"] == ["B"]
    assert result.notes == ["Lines with a negative value, which count: 1."]


def test_a_weight_of_trillions():
    result = mined(
        "(1, 'A', 1e14), (1, 'B', 1e14), (2, 'A', 3)", "tid, item, w", weight="w", algorithm="eclat"
    )
    assert counts(result) == {"A": 10**14 + 3, "B": 10**14, "AB": 10**14}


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
    assert mined(rows, "tid, item, seen", time="seen", session_gap="30m").transactions == 1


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


def test_parts_of_a_key_do_not_run_together():
    rows = "('1', '11', 'A'), ('11', '1', 'B'), ('1', NULL, 'C')"
    result = mined(rows, "till, n, item", transaction="till,n")
    assert keyed(result, "items").keys() == {("A",), ("B",)}
    assert (result.transactions, result.rule_count, result.rows_without_transaction) == (2, 0, 1)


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
        mined("(1, 'A', 1), (1, 'B', 2)", "tid, item, size", **options)

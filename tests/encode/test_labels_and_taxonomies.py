"""Items are shown by their labels, and mined with their groups."""

from datetime import timedelta

import pandas

import sqlmine
from tests.support import RESULTS
from tests.support.orders import assert_mines_right, order_lines
from tests.support.results import counts, keyed
from tests.support.rows import mine_rows

VISITS = {"transaction": ["visitor"], "time": "seen", "session_gap": timedelta(minutes=30)}
SINGLE = {"layout": "basket", "max_consequent": 1}


def test_codes_that_share_a_label_stay_apart():
    rows = "(1, 1, 'mug'), (2, 1, 'mug'), (3, 1, 'broken'), (1, 2, 'mug'), (1, 3, NULL), "
    rows += "(1, 4, 'mug (1)')"
    result = mine_rows(rows, "tid, item, title", label="title", max_length=1)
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
    result = mine_rows(rows, "tid, item", taxonomy=tree, level="kind", max_length=1)
    assert counts(result).keys() == {"kind=other (food)", "kind=other (toys)", "kind=1", "kind=tea"}
    assert (result.transactions, result.notes[0]) == (3, "Items with no group in the taxonomy: 1.")


def test_no_rule_relates_an_item_to_its_ancestor(mine):
    tree = "SELECT chr(65 + range::INT) AS item, 'g' || item AS grp, 'all' AS top FROM range(13)"
    # With ancestors there would be 2^27 itemsets, and no proof may count those.
    result = mine(["ABCDEFG"], taxonomy=tree, min_count=1, rules=False, max_results=3**7)
    assert result.itemset_count == 3**7


def test_every_engine_mines_visits_across_a_taxonomy_and_then_a_plain_run(warehouse):
    rows = order_lines(4)
    options = VISITS | {"taxonomy": "tree", "by": ["week"], "min_count": 9, "max_length": 3}
    assert assert_mines_right(warehouse, rows, **options).ungrouped_items == 2
    assert_mines_right(warehouse, rows, transaction=["tid"], min_count=9, max_length=1)
    assert warehouse.tables() == {"orders", "tree"} | RESULTS


def test_groceries_through_its_taxonomy(data):
    options = SINGLE | {"taxonomy": data / "groceries_taxonomy.csv", "min_confidence": 0.5}
    level = sqlmine.mine(data / "groceries.csv", level="level2", min_support=0.01, **options)
    assert level.rule_count == 533
    across = keyed(sqlmine.mine(data / "groceries.csv", min_support=0.05, **options), "itemsets")
    assert (
        across[("item=sausage",),]["support_count"] < across[("level2=sausage",),]["support_count"]
    )
    assert (("item=sausage", "level2=sausage"),) not in across

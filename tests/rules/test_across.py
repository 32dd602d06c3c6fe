"""`across` keeps only the rules between groups, before the best are chosen."""

import csv

import pytest

import sqlmine
from tests.support.orders import assert_mines_right, order_lines


def test_the_best_rules_are_chosen_among_those_that_cross(shop):
    tree = shop.with_name("products.csv")
    with tree.open() as file:
        aisles = {f"product={row['product']}": row["aisle"] for row in csv.DictReader(file)}
    options = {"taxonomy": tree, "level": "product", "max_length": 3, "min_count": 10}
    every = sqlmine.mine(shop, top=10_000, **options).rules.to_dicts()
    crossing = [
        rule
        for rule in every
        if not {*map(aisles.get, rule["antecedent"])} & {*map(aisles.get, rule["consequent"])}
    ]
    found = sqlmine.mine(shop, top=20, across="aisle", **options).rules.to_dicts()
    assert found == crossing[:20] != every[:20]


def test_every_engine_keeps_the_rules_that_cross(warehouse):
    options = {"transaction": ["tid"], "by": ["week"], "taxonomy": "tree", "across": "shelf"}
    assert assert_mines_right(
        warehouse, order_lines(2), min_count=9, max_length=2, **options
    ).rule_count


@pytest.mark.parametrize(
    "has_taxonomy, message", [(False, "across needs taxonomy"), (True, "'floor'.*'aisle'")]
)
def test_a_missing_taxonomy_or_column_is_named(shop, has_taxonomy, message):
    taxonomy = shop.with_name("products.csv") if has_taxonomy else None
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.mine(shop, across="floor", taxonomy=taxonomy)

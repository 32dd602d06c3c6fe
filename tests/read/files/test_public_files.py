"""Public data sets are read as they were published."""

import pytest

import sqlmine

SINGLE = {"layout": "basket", "max_consequent": 1}


@pytest.mark.parametrize(
    "file, min_support, min_confidence, rules",
    [
        ("groceries.csv", 0.001, 0.5, 5668),
        ("groceries_padded.csv", 0.001, 0.5, 5668),
        ("adult_arules_baskets.csv.gz", 0.5, 0.9, 50),
    ],
)
def test_basket_files_give_the_published_rule_counts(
    data, file, min_support, min_confidence, rules
):
    result = sqlmine.mine(
        data / file, min_support=min_support, min_confidence=min_confidence, **SINGLE
    )
    assert result.rule_count == rules


@pytest.mark.parametrize(
    "file, transactions, commonest",
    [
        ("groceries_padded.csv", 9835, ("whole milk", 2513)),
        ("basket_analysis_onehot.csv", 999, ("Chocolate", 421)),
        ("BreadBasket_DMS.csv", 9531, ("Coffee", 4528)),
    ],
)
def test_a_file_with_one_sensible_reading_needs_no_flags(data, file, transactions, commonest):
    result = sqlmine.mine(data / file, min_support=0.05)
    [item] = result.items.to_dicts(limit=1)
    assert (result.transactions, (item["item"], item["support_count"])) == (transactions, commonest)

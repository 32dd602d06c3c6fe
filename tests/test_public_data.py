"""Published answers on public data sets."""

import csv

import pytest

import sqlmine
from benchmarks.workloads import WORKLOADS
from tests.support import ALGORITHMS, keyed

PUBLISHED = [name for name, workload in WORKLOADS.items() if not workload.generated]
SINGLE = {"layout": "basket", "max_consequent": 1}


@pytest.mark.parametrize("name", PUBLISHED)
def test_workload_counts(db, data, name):
    workload = WORKLOADS[name]
    workload.load(db, data)
    for max_consequent, rules in [(1, workload.single_rules), (None, workload.all_rules)]:
        if rules is not None:
            columns = {"transaction": "tid", "item": "item"}
            options = {"max_consequent": max_consequent, **workload.thresholds}
            result = sqlmine.mine("baskets", db=db, **columns, **options)
            assert result.transactions == workload.transactions
            assert (result.itemset_count, result.rule_count) == (workload.itemsets, rules)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_groceries_as_arules_mines_it(data, algorithm):
    result = sqlmine.mine(
        data / "groceries.csv", min_support=0.001, min_confidence=0.8, algorithm=algorithm, **SINGLE
    )
    [best] = result.rules.to_dicts(limit=1)
    assert result.rule_count == 410
    assert (best["antecedent"], best["consequent"]) == (
        ["liquor", "red/blush wine"],
        ["bottled beer"],
    )
    assert round(best["lift"], 5) == 11.23527


@pytest.mark.parametrize(
    "file, min_support, min_confidence, rules",
    [
        ("groceries.csv", 0.001, 0.5, 5668),
        ("groceries_padded.csv", 0.001, 0.5, 5668),
        ("adult_arules_baskets.csv.gz", 0.5, 0.9, 50),
    ],
)
def test_rule_counts_from_files(data, file, min_support, min_confidence, rules):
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


def test_titanic_as_arules_mines_it(data):
    options = {"min_support": 0.005, "min_confidence": 0.8, "consequent": "Survived=*"}
    found = keyed(sqlmine.mine(data / "titanic.csv", layout="attributes", **options), "rules")
    with (data / "answers" / "titanic_12_rules.csv").open() as file:
        lifts = {
            (tuple(sorted(row["lhs"].split(";"))), (row["rhs"],)): float(row["lift"])
            for row in csv.DictReader(file)
        }
    assert {rule: row["lift"] for rule, row in found.items()} == pytest.approx(lifts, abs=1e-6)


def test_raw_adult_keeps_its_high_gains(data):
    bins = sqlmine.mine(data / "adult_uci.csv.gz", layout="attributes", min_support=0.5).bins
    assert [each["label"] for each in bins["age"]] == ["[17,28)", "[28,37)", "[37,48)", "[48,90]"]
    assert [each["low"] for each in bins["capital-gain"]] == [0, 114, 4386, 7688]


def test_groceries_through_its_taxonomy(data):
    options = SINGLE | {"taxonomy": data / "groceries_taxonomy.csv", "min_confidence": 0.5}
    level = sqlmine.mine(data / "groceries.csv", level="level2", min_support=0.01, **options)
    assert level.rule_count == 533
    across = keyed(sqlmine.mine(data / "groceries.csv", min_support=0.05, **options), "itemsets")
    assert (
        across[("item=sausage",),]["support_count"] < across[("level2=sausage",),]["support_count"]
    )
    assert (("item=sausage", "level2=sausage"),) not in across


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_chess_as_spmf_mines_it(data, algorithm):
    expected = {}
    for line in (data / "answers" / "chess_2500_itemsets.txt").read_text().splitlines():
        items, count = line.split("#SUP:")
        expected[tuple(sorted(items.split())),] = int(count)
    result = sqlmine.mine(data / "chess.dat", min_count=2500, rules=False, algorithm=algorithm)
    assert {key: row["support_count"] for key, row in keyed(result, "itemsets").items()} == expected


def test_fimi_counts(data):
    with (data / "answers" / "fimi_counts.csv").open() as file:
        answers = list(csv.DictReader(file))
    assert len(answers) > 4
    for answer in answers:
        [path] = data.glob(f"{answer['dataset']}.dat*")
        kind = {"frequent": "all"}.get(answer["kind"], answer["kind"])
        result = sqlmine.mine(path, min_count=int(answer["min_count"]), itemsets=kind, rules=False)
        assert result.itemset_count == int(answer["itemsets"]), answer


@pytest.mark.parametrize("kind, itemsets", [("closed", 51_640), ("maximal", 6768)])
def test_mushrooms_condensed_sets(data, kind, itemsets):
    result = sqlmine.mine(data / "mushroom.dat", min_count=82, itemsets=kind, rules=False)
    assert result.itemset_count == itemsets


def test_groceries_without_its_redundant_rules(data):
    options = {"min_support": 0.001, "min_confidence": 0.5, "prune_redundant": True}
    assert sqlmine.mine(data / "groceries.csv", **options, **SINGLE).rule_count == 5096

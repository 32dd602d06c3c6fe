"""Published answers on public data sets."""

import csv

import pytest

import sqlmine
from benchmarks.workloads import WORKLOADS
from tests.support import ALGORITHMS
from tests.support.results import keyed

PUBLISHED = [name for name, workload in WORKLOADS.items() if not workload.generated]
SINGLE = {"layout": "basket", "max_consequent": 1}


@pytest.mark.parametrize("name", PUBLISHED)
def test_workloads_give_the_published_counts(db, data, name):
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


def test_titanic_as_arules_mines_it(data):
    options = {"min_support": 0.005, "min_confidence": 0.8, "consequent": "Survived=*"}
    found = keyed(sqlmine.mine(data / "titanic.csv", layout="attributes", **options), "rules")
    with (data / "answers" / "titanic_12_rules.csv").open() as file:
        lifts = {
            (tuple(sorted(row["lhs"].split(";"))), (row["rhs"],)): float(row["lift"])
            for row in csv.DictReader(file)
        }
    assert {rule: row["lift"] for rule, row in found.items()} == pytest.approx(lifts, abs=1e-6)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_chess_as_spmf_mines_it(data, algorithm):
    expected = {}
    for line in (data / "answers" / "chess_2500_itemsets.txt").read_text().splitlines():
        items, count = line.split("#SUP:")
        expected[tuple(sorted(items.split())),] = int(count)
    result = sqlmine.mine(data / "chess.dat", min_count=2500, rules=False, algorithm=algorithm)
    assert {key: row["support_count"] for key, row in keyed(result, "itemsets").items()} == expected


def test_fimi_sets_give_the_published_counts(data):
    with (data / "answers" / "fimi_counts.csv").open() as file:
        answers = list(csv.DictReader(file))
    assert len(answers) > 4
    for answer in answers:
        [path] = data.glob(f"{answer['dataset']}.dat*")
        kind = {"frequent": "all"}.get(answer["kind"], answer["kind"])
        result = sqlmine.mine(path, min_count=int(answer["min_count"]), itemsets=kind, rules=False)
        assert result.itemset_count == int(answer["itemsets"]), answer


@pytest.mark.parametrize("name", ["groceries", "retail", "mushroom"])
def test_every_engine_gives_the_published_counts(warehouse, data, name):
    workload = WORKLOADS[name]
    warehouse.load_workload(workload, data)
    result = warehouse.mine(
        min_support=workload.min_support,
        min_confidence=workload.min_confidence,
        max_consequent=None if workload.all_rules else 1,
    )
    assert (result.transactions, result.itemset_count) == (workload.transactions, workload.itemsets)
    assert result.rule_count == (workload.all_rules or workload.single_rules)
    size = {"spark": "size", "postgres": "cardinality"}.get(warehouse.dialect, "length")
    single = warehouse.sql(f"SELECT count(*) AS n FROM sqlmine_rules WHERE {size}(consequent) = 1")
    assert single == [{"n": workload.single_rules}]

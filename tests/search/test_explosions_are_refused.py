"""A run that would explode is refused, by level, with the options that help."""

import os
import random
import subprocess
import sys

import pytest

import sqlmine
from sqlmine.search import counters, estimate, monitor
from tests import oracle
from tests.support import ALGORITHMS

WIDE = [f"i{number}" for number in range(40)]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(
    "baskets, min_count",
    [([WIDE], 1), ([WIDE] * 3 + [[f"other{number}"] for number in range(500)], 3)],
    ids=["one basket", "a repeated basket among many"],
)
def test_an_explosion_is_refused_before_it_is_counted(mine, algorithm, baskets, min_count):
    seen = []
    with pytest.raises(sqlmine.LimitError, match=r"level [2-5].*max_results.*max_length"):
        mine(baskets, min_count=min_count, algorithm=algorithm, progress=seen.append)
    assert sum(level.frequent for level in seen) < 200_000


def test_max_length_tames_a_wide_basket(mine):
    assert mine([WIDE], min_count=1, max_length=3, rules=False).itemset_count == 40 + 780 + 9880


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_max_results_is_inclusive_for_itemsets(mine, algorithm):
    options = {"min_count": 1, "rules": False, "algorithm": algorithm}
    assert mine("ABCDE", max_results=31, **options).itemset_count == 31
    with pytest.raises(sqlmine.LimitError, match="at least 31 frequent itemsets"):
        mine(max_results=30, **options)


@pytest.mark.parametrize(
    "options",
    [{}, {"min_confidence": 0.6}, {"min_lift": 1.5}, {"max_antecedent": 2, "min_confidence": 0.1}],
)
def test_max_results_is_inclusive_for_rules(mine, options):
    total = mine("ABCDE ABC DE F", min_count=1, **options).rule_count
    assert mine(min_count=1, max_results=total, **options).rule_count == total
    with pytest.raises(sqlmine.LimitError, match=r"of the rules.*max_consequent"):
        mine(min_count=1, max_results=total - 1, **options)


def test_rules_that_a_filter_drops_are_no_results(mine):
    assert mine("ABCDEF", min_count=1, min_lift=2, max_results=63).rule_count == 0
    assert mine(min_count=1, max_antecedent=1, max_results=186).rule_count == 186


def test_giant_baskets_are_refused_before_their_pairs_are_listed(db, mine):
    db.execute("CREATE TABLE lines AS FROM range(2) a(tid), range(50000) b(item)")
    with pytest.raises(sqlmine.LimitError, match=r"level 2.*50,000 items.*max_transaction_size"):
        mine(min_count=2, algorithm="apriori")


def test_too_many_candidates_are_refused(mine, monkeypatch):
    monkeypatch.setattr(monitor, "CANDIDATES_PER_ITEMSET", 0)
    with pytest.raises(sqlmine.LimitError, match="level 3: it has 4 candidates"):
        mine("ABCD", min_count=1, algorithm="apriori")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("seed", range(6))
def test_a_run_that_just_fits_is_never_refused(mine, algorithm, seed, monkeypatch):
    monkeypatch.setattr(estimate, "CANDIDATES_WORTH_MORE_PROOFS", 0)
    monkeypatch.setattr(counters.FPGrowth, "LIGHT_WORDS", 0)
    chance = random.Random(seed)
    baskets = [[item for item in "ABCDEFGHI" if chance.random() < 0.93] for _ in range(60)]
    options = {"min_count": chance.choice([1, 20, 35]), "max_length": chance.choice([None, 3, 5])}
    total = len(oracle.mining.frequent_itemsets(baskets, **options))
    result = mine(baskets, algorithm=algorithm, rules=False, max_results=total, **options)
    assert result.itemset_count == total


REFUSALS = """
import duckdb, pyarrow, sqlmine

def refused(run, source, **options):
    caps = {"memory_limit": "500MB", "max_temp_directory_size": "0MB", "threads": 2}
    db = duckdb.connect(config=caps)
    try:
        run(source, db=db, **options)
    except sqlmine.Error as error:
        print(type(error).__name__, error)

wide = "FROM range({}) a (tid), range({}) b (item)".format
refused(sqlmine.mine, wide(1, 40), min_count=1)
refused(sqlmine.mine, wide(1, 18), min_count=1)
refused(sqlmine.mine, wide(2, 50_000), min_count=2)
refused(sqlmine.mine, wide(1, 40), min_count=1, itemsets="maximal")
refused(sqlmine.mine, wide(9, 2), min_count=1, weight="1e15")
flags = pyarrow.table({f"c{n}": [1] for n in range(20_001)})
refused(sqlmine.mine, flags, layout="onehot", min_count=1)
refused(sqlmine.guha, "SELECT 'v' || range AS a, 1 AS b FROM range(999)",
        antecedent="a", succedent="b", literals="a=subset:9", p=1, base=1)
"""


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX resource limits")
def test_stated_limits_refuse_under_caps_on_memory_and_processor_time():
    import resource

    printed = subprocess.check_output(
        [sys.executable, "-c", REFUSALS],
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (60, 60)),
    )
    causes = ["frequent itemsets", "of the rules", "50,000 items", "every subset", "limit is 10^15"]
    causes += ["20,000 columns", "literals, and the limit"]
    for cause, line in zip(causes, printed.splitlines(), strict=True):
        assert cause in line and not line.startswith("DatabaseError")

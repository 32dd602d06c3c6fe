"""Each query of the cookbook gives what counting the baskets in Python gives."""

import csv
import re
import shlex
from collections import defaultdict
from itertools import combinations

import duckdb
import pytest
from click.testing import CliRunner

from sqlmine.cli import main
from tests.oracle.mining import frequent_itemsets
from tests.oracle.selection import minus, subsets
from tests.support import ROOT
from tests.support.docs import blocks, commands

SECTIONS = re.split(r"^## ", (ROOT / "docs" / "cookbook.md").read_text(), flags=re.MULTILINE)
QUERIES = [(text.splitlines()[0], sql) for text in SECTIONS for sql in blocks(text, "sql")]
MIN_COUNT = 20


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cookbook")
    (folder / "fixtures").symlink_to(ROOT / "fixtures")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for command in commands("cookbook.md"):
            outcome = CliRunner().invoke(main, shlex.split(command)[1:])
            assert outcome.exit_code == 0, outcome.output
    with duckdb.connect(folder / "shop.duckdb") as connection:
        yield connection


@pytest.fixture(scope="module")
def orders(shop):
    baskets = defaultdict(set)
    with shop.open() as file:
        for line in csv.DictReader(file):
            baskets[int(line["order_id"])].add(line["product"])
    return baskets


def frequent(baskets, least):
    """Counts by sorted itemset. The empty one has N."""
    return {(): len(baskets)} | frequent_itemsets(baskets, least)


def confidences(counts):
    return {
        (left, minus(items, left)): count / counts[left]
        for items, count in counts.items()
        for left in subsets(items, 1)
    }


def sells_with(orders, counts):
    rules = {y: share for (x, y), share in confidences(counts).items() if x == ("spaghetti",)}
    rows = [
        (*right, round(share * counts["spaghetti",]), share, share / counts[right] * counts[()])
        for right, share in rules.items()
        if len(right) == 1
    ]
    return sorted(rows, key=lambda row: (-row[3], row[0]))[:5]


def leads_to(orders, counts):
    rules = {x: share for (x, y), share in confidences(counts).items() if y == ("eggs",)}
    rules[()] = counts["eggs",] / counts[()]
    rows = [
        (list(left), round(share * counts[left]), share)
        for left, share in rules.items()
        if left and all(rules[part] < share for part in subsets(left))
    ]
    return sorted(rows, key=lambda row: (-row[2], row[0]))[:5]


def bundles(orders, counts):
    rows = [
        (list(items), count, count / max(counts[item,] for item in items))
        for items, count in counts.items()
        if len(items) >= 3
    ]
    return sorted(rows, key=lambda row: (-row[2], row[0]))[:5]


def substitutes(orders, counts):
    rows = []
    for a, b in combinations(sorted(items[0] for items in counts if len(items) == 1), 2):
        expected = counts[a,] * counts[b,] / counts[()]
        together = sum(a in basket and b in basket for basket in orders.values())
        if expected >= MIN_COUNT and together < expected / 2:
            rows.append((a, b, together, expected))
    return sorted(rows, key=lambda row: (row[2] - row[3], *row[:2]))


def changes(orders, counts):
    baskets = defaultdict(set)
    with (ROOT / "fixtures" / "market.csv").open() as file:
        for row in csv.DictReader(file):
            baskets[row["store"] == "harbour", row["order_id"]].add(row["product"])

    def confidence(side):
        own = [basket for (at, _), basket in baskets.items() if at == side and "beer" in basket]
        return sum("ice" in basket for basket in own) / len(own)

    return [("harbour", ["beer"], ["ice"], confidence(True), confidence(False))]


ANSWERS = {
    "What sells with X": sells_with,
    "What leads to Y": leads_to,
    "Sets that are bought whole": bundles,
    "Substitutes": substitutes,
    "What changed, or differs": changes,
}


@pytest.mark.parametrize(("title", "query"), QUERIES, ids=[title for title, _ in QUERIES])
def test_the_query_gives_the_counted_answer(stored, orders, title, query):
    expected = ANSWERS[title](orders, frequent(list(orders.values()), MIN_COUNT))
    assert expected
    assert stored.execute(query).fetchall() == [
        tuple(pytest.approx(cell) if isinstance(cell, float) else cell for cell in row)
        for row in expected
    ]

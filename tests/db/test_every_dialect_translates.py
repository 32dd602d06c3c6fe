"""Whatever a live run sends can be translated, also for the engines that CI cannot start."""

import pytest
import sqlglot

import sqlmine
from sqlmine.db.dialect import DIALECTS, Dialect
from sqlmine.db.quoting import expand
from sqlmine.methods import top
from tests.support import COUNTERS
from tests.support.baskets import random_baskets
from tests.support.orders import assert_mines_right, order_lines

# The others run every template in the conformance suite.
UNTESTED = [name for name in DIALECTS if name in ("trino", "snowflake", "bigquery", "databricks")]


@pytest.fixture(autouse=True)
def translating(monkeypatch):
    select, used = Dialect.select, {}

    def recorded(self, template, /, **values):
        used[template, values.get("counter")] = values
        return select(self, template, **values)

    monkeypatch.setattr(Dialect, "select", recorded)
    yield
    assert used
    for dialect in UNTESTED:
        for (template, _), values in used.items():
            sql = select(Dialect(dialect), template, **values)
            assert isinstance(sqlglot.parse_one(sql, dialect), sqlglot.exp.Query), expand(sql)
            assert not {"LIST_HAS_ALL", "UNLIST"} & {*sql.upper().replace("(", " ").split()}, (
                template
            )


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize("items", [6, 150], ids=["dense", "sparse"])
@pytest.mark.parametrize("algorithm", COUNTERS)
def test_each_algorithm_translates(mine, algorithm, items):
    baskets = random_baskets(1, transactions=100, items=items, width=4)
    result = mine(baskets, algorithm=algorithm, min_count=2, min_lift=1, max_transaction_size=7)
    assert result.algorithm == algorithm


@pytest.mark.long
@pytest.mark.parametrize(
    "options",
    [
        {"weight": "times", "value": "price", "label": "title", "taxonomy": "tree", "top": 3},
        {"itemsets": "closed", "measures": "all", "negative": True, "exclude": "i00*"},
        {"itemsets": "self_sufficient", "significance": 0.5, "max_consequent": 1},
        {
            "customer": "buyer",
            "significance": 0.5,
            "negative": True,
            "compare": True,
            "bundles": True,
        },
        {
            "top_per_item": 2,
            "max_length": 2,
            "taxonomy": "tree",
            "level": ["item"],
            "across": "shelf",
        },
    ],
)
def test_options_and_evaluation_translate(duck, options, monkeypatch):
    monkeypatch.setattr(top, "ITEMSETS_WORTH_A_LOOK", 0)
    options = {"transaction": ["tid"], "by": ["week"], "min_count": 6, "max_length": 3} | options
    result = assert_mines_right(duck, order_lines(1, items=20), **options)
    assert result.evaluate("orders").transactions == result.transactions


@pytest.mark.long
def test_a_first_look_at_an_outcome_and_its_explanation_translate(shop):
    result = sqlmine.mine(
        shop.with_name("customers.csv"), layout="attributes", consequent="churned=*"
    )
    assert result.ranking == "covering_rank"
    rule = result.explain("plan=monthly", "churned=yes", customer="id")
    assert rule.customer_count == rule.both


def test_attributes_and_guha_translate(db):
    source = "SELECT range AS a, range % 2 AS b FROM range(40)"
    options = {"antecedent": "a", "succedent": "b", "literals": "a=cyclic:2", "base": 1}
    assert sqlmine.guha(source, db=db, p=0.5, **options).hypothesis_count

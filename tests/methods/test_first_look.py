"""A run with no threshold bounds its own work, says how far it got, and always shows something."""

import random
import re

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from sqlmine.methods import first_look
from sqlmine.options import Options
from tests import oracle
from tests.support.orders import assert_mines_right, order_lines
from tests.support.results import keyed

TUTORIAL = """bread,milk
bread,nappies,beer,eggs
milk,nappies,beer,cola
bread,milk,nappies,beer
bread,milk,nappies,cola
beer,nappies
"""


def printed_by(*arguments):
    outcome = CliRunner().invoke(main, ["mine", *map(str, arguments)])
    assert outcome.exit_code == 0, outcome.output
    return " ".join(outcome.stdout.split())


def test_it_says_what_it_is_and_gives_the_significant_rules(shop):
    assert "A first look, as no threshold was given" in printed_by(shop)
    explicit = sqlmine.mine(shop, min_count=2, max_length=3, significance=0.05)
    assert keyed(sqlmine.mine(shop), "rules") == keyed(explicit, "rules")


@pytest.mark.parametrize("options", [{}, {"consequent": "tonic water"}])
def test_under_a_small_budget_it_is_exact_down_to_the_counts_that_it_states(
    shop, monkeypatch, options
):
    for name, most in {"MOST_PAIRS": 100, "MOST_EXTENDED": 40, "LEAST_PER_SEGMENT": 1}.items():
        monkeypatch.setattr(first_look, name, most)
    result = sqlmine.mine(shop, **options)
    pair, longer = map(
        int, re.search(r"hold in (\d+) .* \((\d+) for", " ".join(result.notes)).groups()
    )
    assert result.min_count == pair
    assert pair < longer
    every = keyed(
        sqlmine.mine(shop, min_count=2, max_length=3, significance=0.05, **options), "rules"
    )
    assert (
        {}
        != keyed(result, "rules")
        == {
            (left, right): rule
            for (left, right), rule in every.items()
            if rule["support_count"] >= (pair if len(left) == 1 else longer)
        }
    )


def test_a_tutorial_file_gets_its_strongest_pairs_marked_as_possibly_chance(tmp_path):
    (path := tmp_path / "six.txt").write_text(TUTORIAL)
    printed = printed_by(path, "--layout", "basket").replace(str(path), "")
    assert "No rule stands out from chance and basket size in these 6 transactions" in printed
    assert "Each is possibly chance" in printed
    assert "beer nappies 4 100.0% 1.20" in printed
    said = printed.partition("Nothing was stored")[0].replace("-", "_")
    assert not [
        name
        for name in ("top", "significance", *(n for n in Options.declared() if "_" in n))
        if name in said
    ]


def test_every_engine_takes_a_first_look(warehouse):
    result = assert_mines_right(warehouse, order_lines(5, transactions=40), transaction=["tid"])
    assert result.tentative_rule_count


def test_every_engine_leads_an_outcome_with_rules_that_explain_other_rows(warehouse):
    chance, columns = random.Random(0), ["wed", "partner", "gain", "noise", "rich"]
    rows = []
    for _ in range(900):
        wed, gain = chance.random() < 0.4, chance.random() < 0.1
        rich = chance.random() < (0.97 if gain else 0.55 if wed else 0.03)
        cells = [wed, wed and chance.random() < 0.9, gain, chance.random() < 0.5, rich]
        rows.append(["yes" if cell else "no" for cell in cells])
    warehouse.load_table("people", dict.fromkeys(columns, "TEXT"), rows)
    options = {"layout": "attributes", "consequent": "rich=yes", "transaction": None, "item": None}
    rules = warehouse.mine("people", **options).rules.to_dicts()
    leading = [tuple(rule["antecedent"]) for rule in rules if rule["covering_rank"]]
    baskets = [
        {f"{column}={cell}" for column, cell in zip(columns, row, strict=True)} for row in rows
    ]
    antecedents = [tuple(rule["antecedent"]) for rule in rules]
    assert leading == antecedents[:2] == [("wed=yes",), ("gain=yes",)]
    assert leading == oracle.grouping.covering_order(baskets, antecedents, "rich=yes")
    assert rules[2]["excess_count"] > rules[1]["excess_count"]


def test_adults_high_income_has_more_causes_than_marriage(data):
    result = sqlmine.mine(data / "adult_uci.csv.gz", layout="attributes", consequent="income=large")
    leading = [" ".join(rule["antecedent"]) for rule in result.rules.to_dicts(5)]
    assert sum("Married" in items or "Husband" in items for items in leading) == 1
    assert "capital-gain" in leading[1]


def test_an_item_that_is_in_no_rule_can_still_be_explained(shop, caplog):
    result = sqlmine.mine(shop.with_name("market.csv"))
    assert not result.find(item="bread")
    assert result.explain("bread", "milk").size_adjusted_lift == pytest.approx(0.97, abs=0.01)
    assert (result.recommend(["bread"]), caplog.messages) == ([], [])


@pytest.mark.parametrize(
    "baskets, options, cause",
    [
        ("A B A B", {}, "No two items are together"),
        ("AB AB C", {"min_lift": 9}, "left by these options: min_lift"),
    ],
)
def test_chance_is_not_blamed_for_what_the_data_or_an_option_did(mine, baskets, options, cause):
    assert cause in mine(baskets, **options).notes[-1]

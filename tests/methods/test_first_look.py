"""A run with no threshold bounds its own work, says how far it got, and always shows something."""

import re

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from sqlmine.methods import first_look
from sqlmine.options import Options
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
    assert "No rule stands out from chance in these 6 transactions" in printed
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

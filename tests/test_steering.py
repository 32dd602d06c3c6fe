"""Constraints, the first look and condensed sets: their examples, messages and limits."""

import pandas
import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from tests.support import AWKWARD, counts, keyed, rules

FORTY = [[f"i{number}" for number in range(40)]]


@pytest.mark.parametrize(
    "kind, expected",
    [("closed", "C D E AC BC CE DE ABC ACD"), ("maximal", "CE DE ABC ACD")],
)
def test_the_textbooks_condensed_sets(mine, kind, expected):
    assert counts(mine("ABC ABCD BCE ACDE DE", min_count=2, itemsets=kind)).keys() == {
        *expected.split()
    }


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_condensed_sets_come_without_listing_everything(mine, kind):
    assert mine(FORTY, min_count=1, itemsets=kind, rules=False).itemset_count == 1
    blocks = [[f"{block}{n}" for n in range(10)] for block in "abc"] * 5
    assert mine(blocks, min_count=5, itemsets=kind, rules=False, max_results=3).itemset_count == 3


def test_rules_from_a_long_condensed_set(mine):
    assert mine(FORTY, min_count=1, itemsets="closed").rule_count == 40
    assert mine(min_count=1, itemsets="maximal", max_consequent=1).rule_count == 40
    with pytest.raises(sqlmine.LimitError, match=r"every subset\. Give rules=False"):
        mine(min_count=1, itemsets="maximal")


def test_a_maximal_sets_subsets_keep_their_counts(mine):
    assert rules(mine("AB AB A", min_count=1, itemsets="maximal"))["A>B"]["confidence"] == 2 / 3


def test_a_rule_that_only_ties_a_simpler_one_is_redundant(mine):
    found = rules(mine("AC AC ABC ABC D", min_count=1, prune_redundant=True))
    assert "A>C" in found and "AB>C" not in found


def test_max_results_counts_what_is_left(mine):
    assert mine("ABCDE F", min_count=1, top=3, max_results=20).rule_count == 3
    with pytest.raises(sqlmine.LimitError, match="There are 75 rules, and max_results is 40"):
        mine(min_count=1, prune_redundant=True, max_results=40)


def test_an_unknown_item_is_an_error_with_near_matches_except_in_exclude(mine):
    baskets = [["whole milk", "bread"], ["beer"]]
    with pytest.raises(
        sqlmine.Error, match=r"consequent names 'Milk', which is no item.*'whole milk'"
    ):
        mine(baskets, min_count=1, consequent=["bread", "Milk"])
    with pytest.raises(sqlmine.Error, match=r"require names 'z\*'.*Items include: .*'beer'"):
        mine(min_count=1, require="z*")
    result = mine(min_count=1, exclude=["bear", "bread"])
    assert result.notes[0].startswith("exclude names 'bear', which is no item. Nearest: 'beer'")
    assert (result.transactions, counts(result).keys()) == (2, {"beer", "whole milk"})


@pytest.mark.parametrize("item", [*AWKWARD, "a.b", "(c", "[d]+", "star*"])
def test_items_in_patterns_stay_text(mine, item):
    escaped = item.replace("*", r"\*")
    baskets = [[item, f"{item}!", "axb", "c", "dd", "stars"]]
    left = keyed(mine(baskets, min_count=1, max_length=1, exclude=escaped), "items")
    assert len(left) == 5 and (item,) not in left
    assert mine(min_count=1, max_length=1, exclude=f"{escaped}*").item_count == 4


def test_numbers_and_codes_name_items():
    source = "FROM (VALUES (1, 7, 'tea'), (1, 8, 'jam'), (1, 9, 'post')) t (tid, item, title)"
    options = {"label": "title", "min_count": 1, "exclude": 9, "consequent": "jam"}
    assert keyed(sqlmine.mine(source, **options), "rules").keys() == {(("tea",), ("jam",))}


def test_rows_with_an_unknown_outcome_are_left_out_and_counted():
    source = "FROM (VALUES ('a', 'yes'), ('a', NULL), ('a', ''), ('b', 'no')) t (kind, paid)"
    result = sqlmine.mine(source, layout="attributes", consequent="paid=yes", min_count=1)
    assert (result.transactions, result.unknown_outcome_rows) == (2, 2)
    assert [rule["confidence"] for rule in result.rules.to_dicts()] == [1]


def test_known_rules_from_a_file_hold_in_their_own_segment(db, mine, tmp_path):
    options = {"min_count": 1, "by": "tid % 2 AS odd"}
    mine("AB C", **options).rules.write(tmp_path / "known.csv")
    result = mine("AB AB C C", known=tmp_path / "known.csv", **options)
    assert keyed(result, "rules").keys() == {(("A",), ("B",), 1), (("B",), ("A",), 1)}
    anywhere = "SELECT ['A'] AS antecedent, ['B'] AS consequent"
    assert {key[0] for key in keyed(mine(known=anywhere, **options), "rules")} == {("B",)}


def test_the_first_look_says_so_and_prints_each_pair_once(shop):
    printed = " ".join(CliRunner().invoke(main, ["mine", str(shop), "--show", "4"]).stdout.split())
    assert (
        "A first look, as no threshold was given: up to 1,000 of the best rules of at most 3"
        in printed
    )
    assert ("bread milk" in printed, "milk bread" in printed) == (True, False)
    result = sqlmine.mine(shop)
    explicit = sqlmine.mine(shop, min_count=1, max_length=3, significance=0.05, min_lift=1)
    assert keyed(result, "rules") == keyed(explicit, "rules")


def test_the_command_line_prints_negative_rules(shop):
    flags = ["--min-support", "0.02", "--negative", "--show", "2"]
    assert "then not" in CliRunner().invoke(main, ["mine", str(shop), *flags]).stdout


@pytest.mark.parametrize("others, expected", [([], 0), ([["x"]], 3), ([["x"]] * 5, 3)])
@pytest.mark.parametrize("rank_by", ["leverage", "support"])
def test_the_best_rules_of_a_giant_basket_are_its_shortest(mine, others, expected, rank_by):
    found = keyed(mine(FORTY + others, top=3, rank_by=rank_by), "rules")
    assert list(found) == [(("i0",), (item,)) for item in ("i1", "i10", "i11")][:expected]


def test_a_refusal_under_top_names_its_own_cause(mine, monkeypatch):
    monkeypatch.setattr("sqlmine.options.groups.DEFAULT_MAX_RESULTS", 500)
    hopeless = {"top": 3, "min_lift": 99, "max_results": 9}
    with pytest.raises(sqlmine.LimitError, match=r"too low a floor\. Give max_length or min_count"):
        mine([*FORTY, ["x"]], **hopeless)
    with pytest.raises(sqlmine.LimitError, match=r"such as one=1 \(N = 2\). Give min_transactions"):
        mine(by="1 AS one", **hopeless)


def test_whole_numbers_match_though_pandas_made_them_floats():
    frame = pandas.DataFrame({"tid": [1, 1, 1, 2], "item": [1, 2, 3, None]})
    assert keyed(sqlmine.mine(frame, min_count=1, exclude=1, consequent=3), "rules").keys() == {
        ((2,), (3,))
    }
    tree = pandas.DataFrame({"item": [1, 2], "kind": ["a", "b"]})
    assert sqlmine.mine(frame, min_count=1, taxonomy=tree, level="kind").rule_count == 2
    earlier = sqlmine.mine("SELECT 1 AS tid, unnest([1, 2]) AS item", min_count=1)
    pairs = {"min_count": 1, "max_length": 2}
    assert sqlmine.mine(frame, known=earlier.rules, **pairs).rule_count == 4
    nothing = pandas.DataFrame({"antecedent": [], "consequent": []})
    assert sqlmine.mine(frame, known=nothing, **pairs).rule_count == 6


@pytest.mark.parametrize(
    "options", [{"exclude": "A"}, {"consequent": "R"}, {"holdout": True, "significance": 0.5}]
)
def test_the_highest_support_is_of_any_item_in_all_transactions(mine, options):
    baskets = ["AB"] * 17 + ["CCCCCCCCCCCCCCCCCCCCCCCCC", "RB", "A"]
    assert mine(baskets, min_count=1, **options).highest_support == 18 / 20

"""GUHA and context-based rules, on every engine."""

from tests.test_context import assert_context_is_right
from tests.test_guha import QUANTIFIERS, assert_guha_is_right, sales


def test_guha(warehouse):
    sides = {"antecedent": ["hour", "size"], "succedent": ["paid"], "condition": ["shop"]}
    shapes = {"literals": {"hour": "cyclic:2", "size": "subset:2"}, "order": {"size": list("SML")}}
    options = {"negate": ["shop"], "base": 4, "max_antecedent": 1, **QUANTIFIERS[1]}
    assert_guha_is_right(warehouse, list(sales(1)), **sides, **shapes, **options)


def test_context(warehouse):
    assert_context_is_right(warehouse, 1)

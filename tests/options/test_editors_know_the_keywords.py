"""An editor, a type checker and `help` know exactly the keywords that a call takes."""

import pydoc
import re
import subprocess
import sys
from importlib.util import find_spec
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import sqlmine
from sqlmine.options import Options, Trait, keywords
from sqlmine.options.groups import Filters
from sqlmine.options.guha import GuhaOptions
from tests.support import ROOT
from tests.support.tiers import missing

DECLARED = {
    keywords.MineKeywords: Options.declared(),
    keywords.GuhaKeywords: GuhaOptions.declared(),
    keywords.FindKeywords: Filters.declared(),
    keywords.SourceKeywords: Options.declared(Trait.PER_SOURCE),
}
EVERY_DICT = [each for each in vars(keywords).values() if is_typeddict(each)]
# A call, a keyword that it takes, and a value.
CALLS = [
    ("sqlmine.mine('lines', {})", "min_support", 0.1),
    ("sqlmine.guha('lines', {})", "quantifier", "fisher"),
    ("sqlmine.compile('lines', dialect='postgres', {})", "max_length", 3),
    ("sqlmine.compile_dbt('lines', 'models', dialect='postgres', {})", "max_length", 3),
    ("result.find({})", "min_lift", 2),
    ("result.recommend('carts', {})", "fallback", "popular"),
    ("result.recommend(['gin'], {})", "rank_by", "lift"),
    ("result.evaluate('carts', {})", "transaction", ["till", "number"]),
    ("result.explain('gin', 'tonic', {})", "where", "price > 0"),
]


def choices_in(annotation):
    if get_origin(annotation) is Literal:
        return {*get_args(annotation)}
    return set().union(*map(choices_in, get_args(annotation)))


@pytest.mark.parametrize("typed", DECLARED)
def test_the_keys_are_the_declared_options(typed):
    assert get_type_hints(typed).keys() == DECLARED[typed].keys()


def test_every_option_that_compiles_is_a_keyword_of_compile():
    assert (
        get_type_hints(keywords.CompileKeywords).keys() >= Options.declared(Trait.COMPILES).keys()
    )


@pytest.mark.parametrize("typed", DECLARED)
def test_the_choices_are_the_declared_ones(typed):
    assert {name: choices_in(hint) for name, hint in get_type_hints(typed).items()} == {
        name: {*option.kind.choices} for name, option in DECLARED[typed].items()
    }


@pytest.mark.parametrize("typed", EVERY_DICT)
def test_every_key_has_a_meaning(typed):
    explained = {name for name, text in keywords.meanings(typed.__name__).items() if text.strip()}
    assert explained == get_type_hints(typed).keys()


@pytest.mark.parametrize(
    "function, declared",
    [
        (sqlmine.mine, Options.declared()),
        (sqlmine.guha, GuhaOptions.declared()),
        (sqlmine.compile, Options.declared(Trait.COMPILES)),
        (sqlmine.Result.find, Filters.declared()),
    ],
)
def test_help_lists_every_keyword_with_its_meaning(function, declared):
    shown = pydoc.render_doc(function, renderer=pydoc.plaintext)
    assert {*re.findall(r"^ +(\w+): \S.*\.$", shown, re.MULTILINE)} == declared.keys()


@pytest.mark.long
def test_mypy_rejects_a_misspelt_keyword_and_accepts_the_right_one(tmp_path):
    if not find_spec("mypy"):
        missing("mypy is not installed: add the [lint] extra")
    right = [call.format(f"{name}={value!r}") for call, name, value in CALLS]
    wrong = [call.format(f"{name[:-1]}={value!r}") for call, name, value in CALLS]
    lines = ["import sqlmine", "result = sqlmine.mine('lines')", *right, *wrong]
    (program := tmp_path / "program.py").write_text("\n".join(lines))
    # In the checkout, mypy finds the package however it was installed.
    command = [sys.executable, "-m", "mypy", f"--cache-dir={tmp_path / 'cache'}", program]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    errors = re.findall(r"program\.py:(\d+): error", checked.stdout)
    assert {lines[int(number) - 1] for number in errors} == {*wrong}, (
        checked.stdout + checked.stderr
    )

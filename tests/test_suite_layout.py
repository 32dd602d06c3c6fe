"""The tests lie where the code does, and each file stands alone."""

import re

from tests.support import ROOT

TESTS = ROOT / "tests"


def test_each_stage_has_a_folder_of_tests():
    stages = {package.parent.name for package in (ROOT / "sqlmine").glob("*/__init__.py")}
    assert stages <= {file.parent.name for file in TESTS.glob("*/test_*.py")}


def test_no_test_module_or_conftest_is_imported():
    importing = re.compile(r"^ *(from|import) tests\b.*\b(test_\w+|conftest)\b", re.MULTILINE)
    assert [file for file in TESTS.rglob("*.py") if importing.search(file.read_text("utf-8"))] == []

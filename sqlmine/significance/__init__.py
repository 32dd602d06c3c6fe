"""Keeps only productive rules, at a family-wise error rate."""

from typing import Any

from sqlmine.search import Found
from sqlmine.significance.fisher import with_fisher
from sqlmine.significance.levels import Levels
from sqlmine.workspace import Table, Workspace

__all__ = ["Levels", "layered", "productivity_tests", "with_fisher"]


def productivity_tests(work: Workspace, rules: Table, **counts: Any) -> Table:
    tests = work.create("tests", "significance/tests", rules=rules, **counts)
    return with_fisher(work, tests, only_positive=True)


def layered(work: Workspace, found: Found, rules: Table, levels: Levels) -> Table:
    critical = {j: work.engine.sealed(x) for j, x in levels.for_rules(found.longest).items()}
    promising = work.create("promising", "significance/promising", rules=rules, levels=critical)
    tests = productivity_tests(work, promising, **found.lookup)
    return work.create(
        "productive", "significance/layered", rules=rules, tests=tests, levels=critical
    )

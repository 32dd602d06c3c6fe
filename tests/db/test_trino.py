"""Trino, through its DB-API client."""

import time

import pytest

import sqlmine
from tests.support import RESULTS
from tests.support.results import counts


def test_names_may_have_a_catalog_and_capitals(trino):
    trino.sql("CREATE SCHEMA marts")
    trino.load(["AB", "A"])
    trino.create("marts.mine_pairs", "SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="did not create"):
        trino.mine(min_count=1, into='"Memory"."Marts"."Mine"')
    result = trino.mine("Memory.Default.Lines", min_count=2, into="Memory.Marts.Sqlmine")
    assert counts(result) == {"A": 2}
    assert trino.tables("marts") == RESULTS | {"mine_pairs"}


def test_clean_drops_only_what_dead_runs_left(trino):
    old, young = (f"sqlmine_tmp_{int(time.time() - h * 3600):08x}0badcafe_1_lines" for h in (25, 2))
    for table in (old, young, "sqlmine_tmp_notes"):
        trino.create(table, "SELECT 1 AS n")
    assert sqlmine.clean(trino.db, dialect="trino") == [old]
    assert trino.tables() == {young, "sqlmine_tmp_notes"}

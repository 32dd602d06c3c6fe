"""Answers shaped as those of the drivers whose engines cannot be run here."""

from functools import partial
from unittest.mock import Mock

import pytest

import sqlmine
from sqlmine.db.warehouse import Warehouse

numpy = pytest.importorskip("numpy")


@pytest.mark.parametrize(
    "dialect, text_code, array_code, array",
    [
        ("snowflake", 2, 10, '[\n  "A",\n  "B"\n]'),
        ("databricks", "string", "array", numpy.array(["A", "B"])),
        ("databricks", "string", "array", ["A", "B"]),
    ],
)
def test_arrays_come_back_as_lists(dialect, text_code, array_code, array):
    cursor = Mock(description=[("LEVELS", text_code), ("ITEMS", array_code)])
    cursor.fetchall.return_value = [("[]", array)]
    engine = Warehouse(Mock(cursor=lambda: cursor), dialect)
    assert engine.fetch("SELECT 1") == [{"levels": "[]", "items": ["A", "B"]}]


@pytest.mark.parametrize("into", ["`my-proj.marts.basket`", "`my-proj`.`marts.basket`"])
def test_bigquery_parts_a_name_inside_backticks(into):
    options = {"transaction": "tid", "item": "item", "min_count": 1, "max_length": 1}
    compiled = partial(sqlmine.compile, "lines", dialect="bigquery", **options)
    ownership_check = compiled(into=into).split(";")[0]
    assert ownership_check == compiled(into="`my-proj`.marts.basket").split(";")[0]
    assert "`my-proj`.`marts`.INFORMATION_SCHEMA" in ownership_check

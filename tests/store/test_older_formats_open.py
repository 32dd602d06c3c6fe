"""Runs that an earlier sqlmine stored still open, whole."""

import pytest

import sqlmine
from sqlmine.store.summary import FORMAT_VERSION
from tests.support import ROOT


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_run_of_each_format_opens_and_works(db, version):
    db.execute((ROOT / "fixtures" / f"format_{version}.sql").read_text())
    result = sqlmine.open(db, "kept")
    assert result.format_version == version
    assert (result.transactions, result.segment_columns) == (6, ["shop"])
    for kind in result.tables.keys() - {"run"}:
        table = getattr(result, kind)
        assert len(table.to_dicts()) == table.count > 0
    [best] = result.rules.to_dicts(limit=1)
    assert (best["antecedent"], best["consequent"]) == (["tea"], ["jam"])
    assert best["consequent_value"] == 6
    assert result.notes == []
    assert result.recommend([7], segment={"shop": "north"})[0]["item"] == "jam"
    assert result.explain("tea", "jam", segment={"shop": "north"}).both == 2
    assert sqlmine.open(db, "guessed").hypotheses.to_dicts()[0]["antecedent"] == ["size(S)"]

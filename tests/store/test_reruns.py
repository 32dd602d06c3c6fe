"""A job that runs every night never loses or mixes what the application reads."""

import re

import pytest

import sqlmine
from tests.support import RESULTS
from tests.support.results import counts
from tests.support.statements import listening, running_stage

LINES = {"tid": "BIGINT", "item": "TEXT", "title": "TEXT", "night": "BIGINT"}
ROWS = [(1, "A", "a", 1), (1, "B", "b", 1), (2, "A", "a", 1), (3, "C", "c", 2), (4, None, None, 3)]


@pytest.fixture
def shop(warehouse):
    warehouse.load_table("lines", LINES, ROWS)
    yield warehouse
    warehouse.sql("DROP VIEW IF EXISTS offers")


def offers(warehouse):
    return [row["item"] for row in warehouse.sql("SELECT * FROM offers ORDER BY 1, 3")]


def test_a_night_with_no_rows_keeps_the_results_and_one_with_no_rules_empties_the_view(shop):
    options = {"label": "title", "min_count": 1, "max_length": 2}
    first = shop.mine(where="night = 1", **options)
    first.recommend_sql("lines", view="offers")
    with pytest.raises(sqlmine.Error, match="no transactions: no row passes where"):
        shop.mine(where="night = 9", **options)
    assert (shop.open().run_id, offers(shop)) == (first.run_id, ["b"])
    for night in (2, 3):
        assert shop.mine(where=f"night = {night}", **options).rule_count == 0
        assert offers(shop) == []


def test_a_script_stops_on_a_night_with_no_rows(shop):
    before = counts(shop.mine(min_count=1, max_length=2))
    options = {"transaction": "tid", "item": "item", "min_count": 1, "max_length": 2}
    with pytest.raises(sqlmine.Error, match="no transactions"):
        shop.run_script(
            sqlmine.compile("lines", dialect=shop.dialect, where="night = 9", **options)
        )
    assert counts(shop.open()) == before


def test_recommendations_and_evaluations_name_their_run_and_go_stale_with_it(shop):
    first = shop.mine(min_count=1, max_length=2)
    for table in (first.recommend("lines"), first.evaluate("lines").rules):
        assert {row["run_id"] for row in table.to_dicts()} == {first.run_id}
    with pytest.raises(sqlmine.Error, match="no transactions"):
        first.recommend("lines", where="night = 9")
    assert len(shop.sql("SELECT * FROM sqlmine_recommendations")) == 1

    def stale(result):
        return sorted(note.split()[0] for note in result.notes if "is stale" in note)

    assert stale(shop.open()) == []
    second = shop.mine(min_count=1, max_length=2)
    assert stale(second) == ["sqlmine_evaluation", "sqlmine_recommendations"]
    second.recommend("lines")
    assert stale(shop.open()) == ["sqlmine_evaluation"]


def test_recommend_replaces_its_own_view_and_nothing_else(shop):
    result = shop.mine(min_count=1, max_length=2)
    result.recommend_sql("lines", view="offers")
    result.recommend_sql("lines", view="offers", top=1, fallback="popular")
    assert offers(shop) == ["C", "B", "A", "A"]
    carts = "SELECT night, tid, item FROM lines"
    result.recommend_sql(carts, view="offers", transaction=["night", "tid"])
    assert [row["transaction_id"] for row in shop.sql("SELECT * FROM offers")] == ["1/2"]

    shop.sql("DROP VIEW offers")
    shop.sql("CREATE VIEW offers AS SELECT 42 AS precious")
    for name in ("offers", "sqlmine_pairs"):
        with pytest.raises(sqlmine.Error, match="already exists"):
            result.recommend_sql("lines", view=name)
    assert shop.sql("SELECT * FROM offers") == [{"precious": 42}]


def test_recommend_does_not_replace_the_table_that_it_reads(mine):
    result = mine("AB A", min_count=1)
    result.recommend("lines")
    with pytest.raises(sqlmine.Error, match="its own source"):
        result.recommend("sqlmine_recommendations", transaction="transaction_id")


@pytest.mark.also_on("trino")
def test_results_go_to_another_schema_and_survive_reruns_and_failures(warehouse, tmp_path):
    warehouse.sql(f"CREATE {warehouse.schema_word} marts")
    warehouse.load(["AB", "A"])
    warehouse.mine(min_count=1, max_length=1, into="marts.sqlmine")
    warehouse.sql("CREATE VIEW marts.best AS SELECT count(*) AS n FROM marts.sqlmine_rules")

    statements = []
    with listening(statements.append):
        result = warehouse.mine(min_count=1, into="marts.sqlmine")
    assert all(sql.startswith(f"/* sqlmine run {result.run_id} */") for sql in statements)
    assert warehouse.sql("SELECT n FROM marts.best") == [{"n": 2}]

    with pytest.raises(sqlmine.LimitError):
        warehouse.mine(min_count=1, max_results=2, into="marts.sqlmine")

    def interrupt(sql):
        # As the new pairs are written, under their own name or a scratch table's.
        if levels and running_stage() == "store" and re.search("(sqlmine|new)_pairs", sql):
            raise KeyboardInterrupt

    levels = []
    with listening(interrupt), pytest.raises(KeyboardInterrupt):
        warehouse.mine(min_count=2, into="marts.sqlmine", progress=levels.append)

    assert warehouse.open("marts.sqlmine") == result
    assert counts(result) == {"A": 2, "B": 1, "AB": 1}
    assert (warehouse.tables(), warehouse.tables("marts")) == ({"lines"}, RESULTS | {"best"})
    assert result.rules.to_pandas()["confidence"].tolist() == [1, 0.5]
    result.rules.write(tmp_path / "rules.csv")
    assert '"[""B""]","[""A""]",1,1,2,0.5,1.0' in (tmp_path / "rules.csv").read_text()

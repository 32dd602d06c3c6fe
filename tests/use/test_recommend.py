"""Recommendations and evaluation, against a brute-force scorer."""

import gzip
import random
from collections import defaultdict

import duckdb
import pytest

import sqlmine
from tests import oracle
from tests.support import AWKWARD
from tests.support.baskets import random_baskets
from tests.support.orders import assert_mines_right, order_lines

COLUMNS = ("item", "rank", "confidence", "lift", "antecedent")


def plain(row):
    # ClickHouse has no NULL list.
    return tuple(row[column] or None for column in COLUMNS)


def by_basket(rows):
    found = defaultdict(list)
    for row in rows:
        assert row["is_fallback"] == (row["confidence"] is None)
        found[row["transaction_id"]].append(plain(row))
    return found


def assert_recommends_right(warehouse, seed, **scoring):
    chance = random.Random(seed)
    warehouse.load(random_baskets(seed, transactions=80, items=9, width=3))
    result = warehouse.mine(min_count=3, min_confidence=0.4, max_length=chance.choice([2, 4, 5]))
    baskets = [*random_baskets(seed + 1, transactions=25, items=11, width=4), [None], ["new"]]
    warehouse.load(baskets, "carts")
    rules, items = result.rules.to_dicts(), result.items.to_dicts()
    expected = [oracle.use.as_rows(oracle.use.offers(b, rules, items, **scoring)) for b in baskets]

    table = result.recommend("carts", **scoring)
    assert by_basket(table.to_dicts()) == {tid: rows for tid, rows in enumerate(expected) if rows}
    answered = sum(bool(rows and rows[0][2]) for rows in expected)
    assert (table.baskets, table.coverage) == (len(baskets), answered / len(baskets)) and answered
    return result, baskets, expected


def assert_evaluates_right(result, baskets):
    evaluation = result.evaluate("carts", top=2)
    rates = oracle.use.hit_rates(baskets, result.rules.to_dicts(), result.items.to_dicts(), top=2)
    assert [evaluation.hit_rate, evaluation.filled_hit_rate, evaluation.baseline_hit_rate] == rates
    rows = evaluation.rules.to_dicts()
    assert len(rows) == result.rule_count
    for row in rows:
        sides = row["antecedent"] + row["consequent"], row["antecedent"], row["consequent"]
        a, r, k = (sum({*side} <= {*basket} for basket in baskets) for side in sides)
        measures = [
            a / len(baskets),
            a / r if r else None,
            a * len(baskets) / (r * k) if r * k else None,
        ]
        assert [row[f"new_{name}"] for name in ("support", "confidence", "lift")] == measures


@pytest.mark.parametrize("seed", range(12))
def test_tables_views_and_single_baskets_agree_with_brute_force(duck, seed):
    scoring = [
        {},
        {"top": None},
        {"top": 3, "fallback": "popular"},
        {"top": 1, "rank_by": "lift"},
    ][seed % 4]
    result, baskets, expected = assert_recommends_right(duck, seed, **scoring)
    result.recommend_sql("carts", view="offers", **scoring)
    assert by_basket(duck.sql("FROM offers ORDER BY rank")) == by_basket(
        duck.sql("FROM sqlmine_recommendations ORDER BY rank")
    )
    for basket, rows in list(zip(baskets, expected, strict=True))[-8:]:
        assert [plain(row) for row in result.recommend(basket, **scoring)] == rows
    assert_evaluates_right(result, baskets)


@pytest.mark.parametrize("seed", range(3))
def test_composite_keys_that_span_segments_agree_with_brute_force(duck, seed):
    rows, baskets = order_lines(seed, items=8), defaultdict(set)
    for row in rows:
        if row["till"] is not None:
            baskets[f"{row['till']}/{row['number']}", row["Store"]].add(row["item"])
    options = {"transaction": ["till", "number"], "by": ["Store"], "min_confidence": 0.4}
    result = assert_mines_right(duck, rows, min_count=2, **options)
    tables = result.rules.to_dicts(), result.items.to_dicts()
    offered = result.recommend("orders", fallback="popular").to_dicts()

    def within(rows, store):
        return [row for row in rows if row["Store"] == store]

    for (key, store), basket in baskets.items():
        rules, items = (within(table, store) for table in tables)
        expected = oracle.use.offers(basket, rules, items, fallback="popular")
        assert by_basket(within(offered, store))[key] == oracle.use.as_rows(expected)


def test_a_view_follows_a_later_run_and_replaces_nothing(db, mine):
    result = mine("AB AB C", min_count=2)
    result.recommend_sql("SELECT 1 AS tid, unnest(['A', 'C', 'D', 'E']) AS item", view="offers")
    assert db.sql("SELECT item FROM offers").fetchall() == [("B",)]
    later = mine(
        "ACDEF ACDEF ACDE ACD ACE ADE CDE", min_count=2, min_confidence=0.6, consequent="F"
    )
    assert db.sql("SELECT item, antecedent FROM offers").fetchall() == [("F", list("ACDE"))]
    with pytest.raises(sqlmine.Error, match="already exists"):
        later.recommend_sql("FROM lines", view="lines")
    with pytest.raises(sqlmine.Error, match="A later run has replaced"):
        result.recommend(["A"])


def test_each_segment_has_its_own_rules(db):
    rows = "(1, 'A', 5), (1, 'B', 5), (2, 'A', NULL), (2, 'C', NULL)"
    result = sqlmine.mine(
        f"FROM (VALUES {rows}) t (tid, item, Store)", db=db, by="Store", min_count=1
    )
    carts = "FROM (VALUES ('x', 'A', 5.0), ('y', 'A', NULL), ('z', 'A', 6)) t (tid, item, store)"
    found = [
        (r["transaction_id"], r["item"], r["Store"])
        for r in result.recommend(carts, fallback="popular").to_dicts()
    ]
    assert found == [("x", "B", "5"), ("y", "C", None)]
    assert [row["item"] for row in result.recommend(["A"], segment={"store": None})] == ["C"]
    with pytest.raises(sqlmine.Error, match="a value for 'Store'"):
        result.recommend(["A"])
    with pytest.raises(sqlmine.Error, match=r"No segment '6' was mined\. Segments: "):
        result.recommend(["A"], segment={"store": 6})
    scored = result.evaluate(
        "FROM (VALUES (1, 'A', 5), (1, 'B', 5), (2, 'A', 5)) t (tid, item, store)"
    )
    new = {
        (*row["antecedent"], row["Store"]): row["new_confidence"] for row in scored.rules.to_dicts()
    }
    assert new == {("A", 5): 0.5, ("B", 5): 1, ("A", None): None, ("C", None): None}


def test_new_rows_get_the_runs_bins_and_need_no_outcome():
    source = "SELECT if(range < 20, 0, range) AS spend, range >= 33 AS vip FROM range(40)"
    result = sqlmine.mine(
        source, layout="attributes", consequent="vip=*", min_count=2, min_confidence=1
    )
    new = "FROM (VALUES ('a', 0), ('b', 999), ('c', 3)) t (who, spend)"
    found = {
        row["transaction_id"]: (*row["antecedent"], row["item"])
        for row in result.recommend(new, transaction="who").to_dicts()
    }
    assert found == {
        "a": ("spend=0", "vip=false"),
        "b": ("spend=[33,39]", "vip=true"),
        "c": ("spend=[20,26)", "vip=false"),
    }


def test_codes_reach_their_labels_and_unsold_products_their_groups():
    lines = "FROM (VALUES (1, 7, 'tea'), (1, 8, 'jam')) t (tid, item, title)"
    labelled = sqlmine.mine(lines, label="title", min_count=1)
    for basket in ([7], ["tea"], "SELECT 1 AS tid, 7 AS item"):
        offered = labelled.recommend(basket)
        assert [
            row["item"] for row in (offered if isinstance(offered, list) else offered.to_dicts())
        ] == ["jam"]
    tree = "FROM (VALUES (7, 'drinks'), (9, 'drinks'), (8, 'spreads')) t (sku, shelf)"
    grouped = sqlmine.mine(lines, taxonomy=tree, level="shelf", min_count=1)
    assert [row["item"] for row in grouped.recommend("SELECT [9] AS cart").to_dicts()] == [
        "shelf=spreads"
    ]


def test_visits_composite_keys_and_basket_files(tmp_path):
    log = "FROM (VALUES (1, 2, 'A', 0), (1, 2, 'B', 5), (1, 2, 'A', 900)) t (site, who, item, seen)"
    result = sqlmine.mine(log, transaction="site,who", time="seen", session_gap=60, min_count=1)
    [row] = result.recommend(log).to_dicts()
    assert (row["transaction_id"], row["visit"], row["item"]) == ("1/2", 1, "B")
    (tmp_path / "carts.dat").write_text("1 2\n1\n")
    [row] = (
        sqlmine.mine(tmp_path / "carts.dat", min_count=1)
        .recommend(tmp_path / "carts.dat")
        .to_dicts()
    )
    assert (row["transaction_id"], row["item"]) == (2, "2")


def test_items_stay_text(mine):
    result = mine([[item, "gift"] for item in AWKWARD], min_count=1, consequent="gift")
    assert [result.recommend([item])[0]["antecedent"] for item in AWKWARD] == [
        [item] for item in AWKWARD
    ]


def test_a_users_table_is_never_replaced(db, mine):
    db.execute("CREATE TABLE sqlmine_recommendations AS SELECT 42")
    with pytest.raises(sqlmine.Error, match="did not create"):
        mine("AB", min_count=1).recommend("lines")


@pytest.mark.parametrize(
    "keywords, message",
    [
        ({"top": 0}, "top must be"),
        ({"top": None, "fallback": "popular"}, "at most 1,000"),
        ({"fallback": "random"}, "one of popular"),
        ({"rank_by": "phi"}, "no measure 'phi'.*Mine with measures"),
        ({"min_support": 0.1}, "no option 'min_support' here"),
        ({"item": "sku"}, "no column 'sku'"),
        ({"segment": {"a": 1}}, "segment is for one basket"),
    ],
)
def test_mistakes_name_their_cause(mine, keywords, message):
    with pytest.raises(sqlmine.Error, match=message):
        mine("AB", min_count=1).recommend("lines", **keywords)


def test_a_view_fails_after_a_run_of_another_shape(db, mine):
    mine("AB A", min_count=1).recommend_sql("lines", view="offers")
    mine(min_count=1, by="tid % 2 AS odd")
    with pytest.raises(duckdb.Error, match="create this view again"):
        db.sql("FROM offers").fetchall()


@pytest.fixture
def churn(db):
    db.execute("""CREATE TABLE people AS
        SELECT range AS age, if(range % 4 = 0, NULL, if(range < 20, 'yes', 'no')) AS gone
        FROM range(40)""")
    return sqlmine.mine(
        "people", db=db, layout="attributes", consequent="gone=*", bins=2, min_count=2
    )


def test_attributes_are_evaluated_and_explained_without_their_unknown_outcomes(churn):
    evaluation = churn.evaluate('SELECT age AS "AGE", gone FROM people', top=1)
    assert evaluation.transactions == 30
    assert (evaluation.hit_rate, evaluation.baseline_hit_rate) == (1, 0.5)
    assert all(row["new_confidence"] == row["confidence"] for row in evaluation.rules.to_dicts())
    assert churn.explain("age=[0,20)", "gone=yes").confidence == 1
    assert churn.evaluate("SELECT age, gone = 'yes' AS gone FROM people").notes == (
        "2 of the run's 4 items are nowhere in the new source, such as 'gone=no', 'gone=yes'.",
    )


def test_only_a_missing_attribute_is_offered(churn):
    assert {
        row["transaction_id"] % 4
        for row in churn.recommend("people", fallback="popular").to_dicts()
    } == {1}
    assert [row["item"] for row in churn.recommend(["age=3"])] == ["gone=yes"]
    assert churn.recommend(["age=3", "gone=no"], fallback="popular") == []


def test_a_run_of_one_layout_scores_another(tmp_path):
    result = sqlmine.mine("SELECT true AS gin, true AS tonic", min_count=1)
    [row] = result.recommend(
        "SELECT 9 AS cart, 'gin' AS sku", transaction="cart", item="sku"
    ).to_dicts()
    assert row["item"] == "tonic"
    (tmp_path / "carts.csv").write_text("gin,tonic\ngin,ice\n")
    from_file = sqlmine.mine(tmp_path / "carts.csv", layout="basket", min_count=1)
    assert from_file.recommend(tmp_path / "carts.csv").baskets == 2


def test_a_run_on_baskets_scores_gzipped_json_lines(tmp_path):
    (tmp_path / "old.csv").write_text("gin,tonic\ngin,tonic\ntea\n")
    (tmp_path / "new.jsonl.gz").write_bytes(gzip.compress(b'["gin"]\n["tea"]\n'))
    result = sqlmine.mine(tmp_path / "old.csv", layout="basket", min_count=2)
    assert [row["item"] for row in result.recommend(tmp_path / "new.jsonl.gz").to_dicts()] == [
        "tonic"
    ]


def test_a_basket_of_no_weight_takes_no_turn_in_the_evaluation(mine):
    result = mine(["AB", "AB", "AB", "B"], min_count=1, min_confidence=0.9, weight="sign(tid)")
    assert result.evaluate("lines", where="tid < 2").hit_rate == 0
    assert result.evaluate("lines", where="tid = 1").hit_rate == 0


def test_rare_items_that_share_bits_in_a_view_that_outlives_its_run(duck):
    chance, rare, common = random.Random(1), list("ABCDEFG"), [f"c{n:03}" for n in range(130)]
    duck.load(
        [[item] for item in common] * 31 + [chance.sample(rare, n % 6 + 2) for n in range(36)]
    )
    carts = [chance.sample(rare, 4) + chance.sample(common, 70) for _ in range(25)]
    duck.load(carts, "carts")
    scoring = {"top": None}
    duck.mine(min_count=2, max_length=2).recommend_sql("carts", view="offers", **scoring)
    result = duck.mine(min_count=2)
    rules, items = result.rules.to_dicts(), result.items.to_dicts()
    expected = [oracle.use.as_rows(oracle.use.offers(c, rules, items, **scoring)) for c in carts]
    assert by_basket(duck.sql("FROM offers ORDER BY rank")) == dict(enumerate(expected))


def test_codes_that_pandas_saved_as_floats_match_the_runs(tmp_path):
    (tmp_path / "old.csv").write_text("tid,item\n1,7\n1,8\n")
    (tmp_path / "new.csv").write_text("tid,item\n1,7.0\n2,\n")
    offered = sqlmine.mine(tmp_path / "old.csv", min_count=1).recommend(tmp_path / "new.csv")
    assert [row["item"] for row in offered.to_dicts()] == ["8"]


def test_every_engine_recommends_and_evaluates(warehouse):
    scoring = {"top": 3, "fallback": "popular"}
    result, baskets, expected = assert_recommends_right(warehouse, 1, **scoring)
    for at in (0, -1):
        assert [plain(row) for row in result.recommend(baskets[at], **scoring)] == expected[at]
    result.recommend_sql("carts", view="offers", **scoring)
    try:
        rows = warehouse.sql("SELECT * FROM offers WHERE transaction_id = 0 ORDER BY 3")
    finally:
        warehouse.sql("DROP VIEW offers")
    assert by_basket(rows) == {0: expected[0]}
    assert_evaluates_right(result, baskets)


@pytest.mark.also_on("trino")
def test_every_engine_recommends_by_segment_and_label(warehouse):
    columns = {"tid": "BIGINT", "item": "BIGINT", "title": "TEXT", "store": "TEXT"}
    rows = [(1, 7, "tea", "n"), (1, 8, "jam", "n"), (2, 7, "tea", None), (2, 9, "bun", None)]
    warehouse.load_table("lines", columns, rows)
    result = warehouse.mine(by="store", label="title", min_count=1)
    offered = result.recommend("lines", where="item = 7").to_dicts()
    assert [(row["item"], row["store"]) for row in offered] == [("jam", "n"), ("bun", None)]
    assert result.recommend([7], segment={"store": None})[0]["item"] == "bun"
    assert [row["new_support"] for row in result.evaluate("lines").rules.to_dicts()] == [1] * 4


def test_every_engine_offers_a_missing_attribute(warehouse):
    rows = [(n, "yes" if n < 12 else "no" if n < 23 else None) for n in range(24)]
    warehouse.load_table("people", {"age": "BIGINT", "gone": "TEXT"}, rows)
    options = {"transaction": None, "item": None, "consequent": "gone=*", "bins": 2, "min_count": 2}
    result = warehouse.mine("people", **options)
    assert [
        row["item"] for row in result.recommend("people", top=1, fallback="popular").to_dicts()
    ] == ["gone=no"]
    assert result.evaluate("people", top=1).hit_rate == 1


def test_a_run_with_no_rules_has_nothing_to_total_or_to_evaluate(warehouse):
    warehouse.load(["A", "B", "AB"])
    result = warehouse.mine(min_count=2, value="1")
    evaluation = result.evaluate("lines")
    assert (result.item_count, result.rule_count, evaluation.rules.count) == (2, 0, 0)
    assert (evaluation.hit_rate, evaluation.baseline_hit_rate) == (0, 1)


def test_the_items_are_those_of_mllibs_transform(spark):
    from pyspark.ml.fpm import FPGrowth

    baskets = [sorted({*b} - {None}) for b in random_baskets(6, transactions=64, items=12, width=3)]
    baskets = list(filter(None, baskets))
    frame = spark.db.createDataFrame(list(enumerate(baskets)), "tid long, items array<string>")
    thresholds = {"min_support": 0.06, "min_confidence": 0.5}
    model = FPGrowth(minSupport=0.06, minConfidence=0.5).fit(frame)
    theirs = {
        (row.tid, item) for row in model.transform(frame).collect() for item in row.prediction
    }
    spark.load(baskets)
    ours = spark.mine(max_consequent=1, **thresholds).recommend("lines", top=None).to_dicts()
    assert {(row["transaction_id"], row["item"]) for row in ours} == theirs != set()

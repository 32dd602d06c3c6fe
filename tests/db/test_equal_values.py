"""Values that mining takes for one item, or for two, are the same to every later call."""

import pytest

# By engine and type: two spellings of one item, and another item.
MERGED = {
    "duckdb-double": ("CAST({} AS DOUBLE)", "'0.0'", "'-0.0'", "'2.5'"),
    "duckdb-nocase": ("{} COLLATE NOCASE", "'tea'", "'TEA'", "'jam'"),
    "duckdb-interval": ("CAST({} AS INTERVAL)", "'1 day'", "'24 hours'", "'1 hour'"),
    "postgres-citext": ("CAST({} AS citext)", "'tea'", "'TEA'", "'jam'"),
    "postgres-double": ("CAST({} AS float8)", "'0'", "'-0'", "'2.5'"),
    "postgres-numeric": ("CAST({} AS numeric)", "'1.5'", "'1.50'", "'2'"),
    "postgres-interval": ("CAST({} AS interval)", "'1 day'", "'24 hours'", "'1 hour'"),
    "spark-double": ("CAST({} AS DOUBLE)", "'0.0'", "'-0.0'", "'2.5'"),
    "spark-nocase": ("{} COLLATE UTF8_LCASE", "'tea'", "'TEA'", "'jam'"),
}
NAMEABLE = [kind for kind in MERGED if "interval" not in kind]


def on_its_engine(kinds):
    cases = [pytest.param(kind.partition("-")[0], kind, id=kind) for kind in kinds]
    return pytest.mark.parametrize("warehouse, kind", cases, indirect=["warehouse"])


def stock(warehouse, kind):
    """Every basket holds the merged item, and the first three hold the other too."""
    cast, one, same, other = MERGED[kind]
    if "citext" in kind:
        warehouse.sql("CREATE EXTENSION IF NOT EXISTS citext")
    rows = [(0, one), (1, same), (2, same), (3, one), (4, same), (0, other), (1, other), (2, other)]
    values = ", ".join(f"({tid}, {text})" for tid, text in rows)
    store = cast.format(f"CASE WHEN tid < 2 THEN {one} ELSE {same} END")
    columns = f"tid, {cast.format('written')} AS item, {store} AS store, 'a name' AS title"
    warehouse.create("lines", f"SELECT {columns} FROM (VALUES {values}) AS t (tid, written)")
    return [text.strip("'") for text in (one, same, other)]


def assert_gives_back_its_counts(result):
    rules = result.evaluate("lines").rules.to_dicts()
    assert len(rules) == result.rule_count > 0
    for rule in rules:
        assert rule["new_support"] == rule["support"]
        assert rule["new_confidence"] == rule["confidence"]


@on_its_engine(MERGED)
def test_items_and_segments_that_the_engine_merges_stay_merged(warehouse, kind):
    stock(warehouse, kind)
    result = warehouse.mine(min_count=3, by="store")
    assert (result.segment_count, result.item_count) == (1, 2)
    assert_gives_back_its_counts(result)
    assert [row["transaction_id"] for row in result.recommend("lines").to_dicts()] == [3, 4]


@on_its_engine(NAMEABLE)
def test_either_spelling_names_the_item(warehouse, kind):
    one, same, other = stock(warehouse, kind)
    result = warehouse.mine(min_count=3, by="store")
    for name in (one, same):
        rule = result.explain(name, other, segment={"store": name})
        assert (rule.both, rule.only_antecedent, rule.notes) == (3, 2, ())
        assert len(result.recommend([name], segment={"store": name})) == 1
        assert len(result.find(antecedent=name)) == 1


@on_its_engine([kind for kind in NAMEABLE if "spark" not in kind])
def test_either_spelling_serves_in_options(warehouse, kind):
    one, same, other = stock(warehouse, kind)
    cast = MERGED[kind][0]
    assert_gives_back_its_counts(warehouse.mine(min_count=3, label="title", into="labelled"))
    for name in (one, same):
        value, partner = (cast.format(f"'{text}'") for text in (name, other))
        assert warehouse.mine(min_count=3, exclude=name).item_count == 1
        known = f"SELECT ARRAY[{value}] AS antecedent, ARRAY[{partner}] AS consequent"
        assert warehouse.mine(min_count=3, known=known).rule_count == 1
        tree = f"SELECT {value} AS sku, 'x' AS shelf UNION ALL SELECT {partner}, 'y'"
        grouped = warehouse.mine(min_count=3, taxonomy=tree, level="shelf", into="grouped")
        assert [row["support_count"] for row in grouped.items.to_dicts()] == [5, 3]
        assert_gives_back_its_counts(grouped)


@pytest.mark.parametrize("options", [{}, {"taxonomy": "SELECT 'x' AS sku, 'shelf' AS shelf"}])
def test_texts_that_only_look_like_one_number_stay_apart(warehouse, options):
    warehouse.load([["7", "x"], ["7", "x"], ["7.0", "x"], ["7.0", "y"], ["07", "x"]])
    result = warehouse.mine(min_count=2, **options)
    assert_gives_back_its_counts(result)
    if not options:
        assert result.explain("7.0", "x").both == 1
        assert result.recommend(["7.0"]) == []


def test_a_decimal_is_named_with_or_without_its_zeros(warehouse):
    warehouse.load([[1, 2], [1, 2]])
    result = warehouse.mine(
        "SELECT tid, CAST(item + 4.5 AS DECIMAL(5, 2)) AS item FROM lines", min_count=2
    )
    assert [len(result.find(antecedent=name)) for name in ("5.5", "5.50")] == [1, 1]

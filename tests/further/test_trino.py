"""Trino, through its DB-API client."""

import time

import pytest

import sqlmine
from tests.engines import test_conformance as conformance
from tests.engines import test_encoding as encoding
from tests.engines import test_methods as methods
from tests.engines import test_scripts as scripts
from tests.engines import test_selection as selection
from tests.engines import test_use as use
from tests.further.trino_server import start_trino
from tests.support import RESULTS, counts

start = start_trino

test_each_algorithm = conformance.test_sparse_data_with_high_bits_and_several_words
test_dense_integers = conformance.test_dense_integers_with_exact_thresholds
test_shares = conformance.test_shares_and_counted_rules
test_awkward_text = conformance.test_users_text_stays_text
test_nothing_frequent = conformance.test_nothing_frequent_gives_empty_typed_tables
test_another_schema = conformance.test_results_go_to_another_schema_and_survive_reruns_and_failures
test_a_users_table = conformance.test_a_users_table_is_never_replaced
test_mistakes = conformance.test_mistakes_name_their_cause
test_wide_layouts = encoding.test_attributes
test_selection = selection.test_options_equal_brute_force
test_fisher = selection.test_fisher
test_guha = methods.test_guha
test_context = methods.test_context
test_use = use.test_segments_and_labels
test_a_script = scripts.test_a_script_gives_the_live_tables
test_a_script_runs_again = scripts.test_a_script_runs_again_on_new_data
test_a_script_stops_at_a_users_table = scripts.test_a_script_stops_at_a_users_table


def test_names_with_a_catalog_and_capitals(warehouse):
    warehouse.sql("CREATE SCHEMA marts")
    warehouse.load(["AB", "A"])
    warehouse.create("marts.mine_pairs", "SELECT 42 AS precious")
    with pytest.raises(sqlmine.Error, match="did not create"):
        warehouse.mine(min_count=1, into='"Memory"."Marts"."Mine"')
    result = warehouse.mine("Memory.Default.Lines", min_count=2, into="Memory.Marts.Sqlmine")
    assert counts(result) == {"A": 2}
    assert warehouse.tables("marts") == RESULTS | {"mine_pairs"}


def test_clean_drops_only_what_dead_runs_left(warehouse):
    old, young = (f"sqlmine_tmp_{int(time.time() - h * 3600):08x}0badcafe_1_lines" for h in (25, 2))
    for table in (old, young, "sqlmine_tmp_notes"):
        warehouse.create(table, "SELECT 1 AS n")
    assert sqlmine.clean(warehouse.db, dialect="trino") == [old]
    assert warehouse.tables() == {young, "sqlmine_tmp_notes"}

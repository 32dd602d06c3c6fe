"""`sqlmine mine`: what it prints and where, and how it fails."""

import json
import os
import re
import subprocess
import sys

import duckdb
import pytest
from click.testing import CliRunner

from sqlmine.cli import main
from sqlmine.options import Options

SHOP = ["--transaction", "order_id", "--item", "product", "--min-support", "0.02"]


def run(*arguments):
    return CliRunner().invoke(main, ["mine", *map(str, arguments)], catch_exceptions=False)


def test_progress_goes_to_stderr_and_rules_to_stdout(shop, tmp_path):
    done = run(
        shop, *SHOP, "--min-confidence", 0.6, "--db", tmp_path / "shop.duckdb", "--into", "till"
    )
    assert done.exit_code == 0
    header, first, *_ = done.stderr.splitlines()
    assert header.split() == ["level", "candidates", "pruned", "frequent", "time"]
    assert first.split()[:4] == ["1", "45", "0", "45"]
    assert done.stdout.startswith("74 rules from 131 frequent itemsets in 2,000 transactions")
    assert "gin tonic water 59 2.9% 74.7% 16.60" in " ".join(done.stdout.split())
    assert "Tables: till_items, till_itemsets, till_pairs, till_rules, till_run" in done.stdout
    with duckdb.connect(str(tmp_path / "shop.duckdb")) as db:
        assert db.execute("SELECT count(*) FROM till_rules").fetchall() == [(74,)]


def test_every_option_is_a_flag():
    listed = re.findall(r"^  --([\w-]+)", run("--help").stdout, re.MULTILINE)
    assert {flag.replace("-", "_") for flag in listed} >= Options.declared().keys()


def test_without_rules_the_itemsets_are_shown_and_saved(shop, tmp_path):
    done = run(shop, *SHOP, "--no-rules", "--quiet", "--show", 1, "--output", tmp_path / "out.json")
    assert (done.stderr, "milk" in done.stdout, "bread" in done.stdout) == ("", True, False)
    assert len(json.loads((tmp_path / "out.json").read_text())) == 131


def test_show_sql_prints_every_statement(shop, db):
    printed = run(shop, *SHOP, "--quiet", "--show-sql").stderr
    # What is printed builds the same rules by itself.
    db.execute(printed).fetchall()
    assert db.sql("SELECT count(*) FROM sqlmine_rules").fetchall() == [(268,)]


def test_item_names_cannot_drive_the_terminal():
    source = "SELECT 1 AS t, unnest(['[red]:beer:', chr(27) || '[2J']) AS i"
    shown = run(source, "--transaction=t", "--item=i", "--min-count=1").stdout
    assert "[red]:beer:" in shown
    assert "\\x1b[2J" in shown


def test_nothing_frequent_is_said_once(shop):
    done = run(shop, *SHOP, "--min-count", 2000)
    assert (done.exit_code, done.output.count("the highest support is")) == (0, 1)


@pytest.mark.parametrize(
    "flags, message",
    [
        (["--min-support", 5], "use --min-count"),
        (["--item", "min_count"], "no column 'min_count'"),
        (["--output", "rules.doc"], ".parquet"),
        (["--output", "nowhere/rules.csv"], "no folder"),
        (["--max-results", 10], "Stopped at level 1"),
    ],
)
def test_a_failure_is_one_line(shop, flags, message):
    done = run(shop, *SHOP, "--quiet", *flags)
    assert (done.exit_code, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert message in done.stderr


def test_the_output_never_overwrites_the_source(shop, tmp_path):
    copy = tmp_path / "shop.csv"
    copy.write_bytes(shop.read_bytes())
    assert "would overwrite" in run(copy, *SHOP, "--output", copy).stderr
    assert copy.read_bytes() == shop.read_bytes()
    selected = run(f"FROM '{copy}'", *SHOP, "--output", copy)
    assert "would overwrite" in selected.stderr


def test_a_missing_file_makes_no_database(tmp_path):
    assert "no file" in run(tmp_path / "nope.csv", *SHOP, "--db", tmp_path / "new.duckdb").stderr
    assert not list(tmp_path.iterdir())


def test_a_reader_that_hangs_up_does_not_stop_the_run(shop, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "sqlmine", "mine", shop, *SHOP, "--output", tmp_path / "r.csv"]
    subprocess.run(command, stdout=writer, stderr=writer, check=True)
    os.close(writer)
    assert (tmp_path / "r.csv").exists()


def test_a_narrow_old_terminal_still_shows_the_rules():
    source = "FROM (VALUES (1, 'tonic water'), (1, '日本'), (2, NULL)) v (t, i)"
    command = [sys.executable, "-m", "sqlmine", "mine", source, "--transaction=t", "--item=i"]
    terminal = {"COLUMNS": "45", "TTY_COMPATIBLE": "1", "PYTHONIOENCODING": "cp1252"}
    shown = subprocess.check_output(
        [*command, "--min-count=1", "--quiet"], env=os.environ | terminal
    )
    assert (shown.count(b"tonic water"), shown.count(rb"\u65e5\u672c")) == (2, 2)


def test_the_command_line_prints_negative_rules(shop):
    flags = ["--min-support", "0.02", "--negative", "--show", "2"]
    assert "then not" in CliRunner().invoke(main, ["mine", str(shop), *flags]).stdout

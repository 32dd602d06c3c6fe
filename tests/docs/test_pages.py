"""The docs' examples run, and their tables follow the code."""

import logging
import re
import shlex

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from sqlmine.options import Options
from sqlmine.options.groups import Filters
from sqlmine.options.guha import GuhaOptions
from sqlmine.options.measures import catalogue
from tests.support import ROOT
from tests.support.docs import blocks, commands

OPTION_TABLES = {"reference.md": Options, "guha.md": GuhaOptions, "using.md": Filters}
README = (ROOT / "README.md").read_text()


def options_table(options=Options):
    rows = ["| option | meaning | default |", "|---|---|---|"]
    for name, option in options.declared().items():
        choices = ", ".join(f"`{choice}`" for choice in option.kind.choices)
        meaning = options.meaning(name) + (f" One of {choices}." if choices else "")
        default = "" if option.default is None else f"`{option.default}`"
        rows.append(f"| `{name}` | {meaning} | {default} |")
    return "\n".join(rows)


def measures_table(group):
    rows = ["| column | formula | range | meaning |", "|---|---|---|---|"]
    for name, measure in catalogue(group).items():
        parts = (
            f"({measure[side]})"
            if re.search(" [-+*] ", measure.get(side, ""))
            else measure.get(side)
            for side in ("numerator", "denominator")
        )
        formula = measure.get("formula") or " / ".join(parts).replace(" * ", " ")
        rows.append(f"| `{name}` | {formula} | {measure['range']} | {measure['meaning']} |")
    return "\n".join(rows)


@pytest.fixture
def in_a_clone(tmp_path, monkeypatch):
    (tmp_path / "fixtures").symlink_to(ROOT / "fixtures")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.getLogger("sqlmine.sql"), "level", logging.NOTSET)


def test_the_first_command_prints_what_the_readme_shows(in_a_clone):
    command = blocks(README, "sh")[0].replace("\\\n", "").split(".venv/bin/sqlmine")[1]
    printed = CliRunner().invoke(main, shlex.split(command)).stdout
    shown = blocks(README, "text")[0]
    assert words(shown) in words(printed)


def test_the_python_example_runs(in_a_clone, capsys):
    exec(blocks(README, "python")[0], {})
    assert "[beer]" in capsys.readouterr().out


def test_ci_runs_the_readmes_test_command():
    assert blocks(README, "sh")[1].strip() in (ROOT / ".ci" / "run").read_text()


@pytest.mark.parametrize("page, options", OPTION_TABLES.items())
def test_the_docs_list_the_options(page, options):
    table = options_table(options)
    assert table in (ROOT / "docs" / page).read_text(), f"It should hold:\n{table}"


@pytest.mark.parametrize(
    "group", ["standard", "optional", "valued", "sized", "customers", "per_item", "covering"]
)
def test_the_page_of_measures_follows_the_catalogue(group):
    table = measures_table(group)
    assert table in (ROOT / "docs" / "measures.md").read_text(), f"It should hold:\n{table}"


def test_every_column_is_described(mine):
    result = mine(
        "AB",
        min_count=1,
        by="1 AS by",
        label="tid",
        value="1",
        measures="all",
        negative=True,
        compare=True,
    )
    page = "".join((ROOT / "docs" / name).read_text() for name in ("tables.md", "measures.md"))
    for table in result.tables.values():
        for column, *_ in result.db.execute(f"FROM {table}").description:
            assert f"`{column}`" in page


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text()):
            assert (page.parent / target).exists(), (page.name, target)


@pytest.mark.parametrize("page", ["scripts.md", "dbt.md"])
def test_the_compile_examples_run(in_a_clone, page):
    [example] = blocks((ROOT / "docs" / page).read_text(), "sh")
    command = example.replace("\\\n", "").splitlines()[0].partition(">")[0]
    assert CliRunner().invoke(main, shlex.split(command)[1:]).exit_code == 0


@pytest.mark.sweep(quick=2)
@pytest.mark.parametrize(
    "command",
    [
        line
        for page in ("recipes", "choosing", "guha", "context")
        for line in commands(f"{page}.md")
    ],
)
def test_each_recipe_finds_rules(in_a_clone, command):
    outcome = CliRunner().invoke(main, shlex.split(command)[1:])
    assert re.match(r"[1-9][\d,]* (rules from|hypotheses hold)", outcome.stdout), outcome.output


@pytest.mark.sweep(quick=1)
@pytest.mark.parametrize(
    "page", ["using.md", "findings.md", "merchandising.md", "report.md", "exports.md"]
)
def test_the_commands_that_use_a_run(in_a_clone, page):
    printed = ""
    for command in commands(page):
        outcome = CliRunner().invoke(main, shlex.split(command)[1:])
        assert outcome.exit_code == 0, (command, outcome.output)
        printed += outcome.stdout
    for shown in blocks((ROOT / "docs" / page).read_text(), "text"):
        assert words(shown) in words(printed)


@pytest.mark.parametrize(
    "where", blocks((ROOT / "docs" / "files.md").read_text(), "sql")[0].splitlines()
)
def test_the_conversions_keep_the_right_rows(tmp_path, where):
    path = tmp_path / "lines.csv"
    path.write_text("order_id,item,quantity,day\n010501,tea,2,10/03/2026\n9,jam,n/a,09/03/2026\n")
    assert [
        row["item"] for row in sqlmine.mine(path, where=where, min_count=1).items.to_dicts()
    ] == ["tea"]


def test_the_logging_example_logs_statements(in_a_clone, mine, caplog):
    exec(blocks((ROOT / "docs" / "reference.md").read_text(), "python")[0], {})
    assert mine("AB", min_count=1).rules.name in caplog.text


def words(text):
    return " ".join(text.replace("─", "").split())


def test_the_readmes_report_commands(in_a_clone, tmp_path):
    for command in blocks(README, "sh")[2].splitlines()[1:]:
        assert CliRunner().invoke(main, shlex.split(command)[1:]).exit_code == 0
    assert "tonic water" in (tmp_path / "report.html").read_text()


def test_the_migration_example_runs(capsys):
    exec(blocks((ROOT / "docs" / "migrating.md").read_text(), "python")[0], {})
    assert "tonic" in capsys.readouterr().out

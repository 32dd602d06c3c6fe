"""Manners on a shared PostgreSQL server."""

import shlex
import traceback
from functools import partial

import pytest
from click.testing import CliRunner

import sqlmine
from sqlmine.cli import main
from tests.support import RESULTS
from tests.support.docs import commands
from tests.support.faults import cutting
from tests.support.results import counts
from tests.support.statements import amid, last_naming, rehearsed, striking_at

MINE = {"transaction": "tid", "item": "item", "min_count": 1}


@pytest.fixture
def connect(postgres):
    import psycopg

    opened = []

    def connect(**keywords):
        opened.append(psycopg.connect(postgres.url, **keywords))
        return opened[-1]

    postgres.load(["AB", "A"])
    yield connect
    for connection in opened:
        connection.close()


def test_an_analyst_who_can_only_read_the_source(postgres, connect):
    postgres.sql("DROP ROLE IF EXISTS analyst")
    postgres.sql("CREATE ROLE analyst LOGIN")
    postgres.sql("CREATE SCHEMA marts AUTHORIZATION analyst")
    postgres.sql("GRANT USAGE ON SCHEMA public TO analyst")
    postgres.sql("GRANT SELECT ON lines TO analyst")
    analyst = connect(user="analyst")
    with pytest.raises(sqlmine.Error, match="permission denied for schema public"):
        sqlmine.mine("lines", db=analyst, **MINE)
    assert sqlmine.mine("lines", db=analyst, into="marts.basket", **MINE).rule_count == 2


def test_grants_survive_reruns_even_with_another_item_type(postgres, connect):
    postgres.mine(min_count=1)
    postgres.sql("GRANT SELECT ON sqlmine_rules TO PUBLIC")
    postgres.load([[10, 2]])
    assert postgres.mine(min_count=1).itemsets.to_dicts()[-1]["items"] == [2, 10]
    granted = "SELECT has_table_privilege('public', 'sqlmine_rules', 'SELECT') AS granted"
    assert postgres.sql(granted) == [{"granted": True}]


def test_a_repeatable_reader_keeps_the_old_rows(postgres, connect):
    postgres.mine(min_count=1)
    reader = connect()
    reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
    assert reader.execute("SELECT count(*) FROM sqlmine_items").fetchall() == [(2,)]
    postgres.mine(min_count=2)
    assert reader.execute("SELECT count(*) FROM sqlmine_rules").fetchall() == [(2,)]


def test_the_callers_transaction_is_neither_committed_nor_lost(postgres, connect):
    from psycopg.rows import dict_row

    caller = connect(row_factory=dict_row)
    caller.execute("INSERT INTO lines VALUES (9, 'Z')")
    with pytest.raises(sqlmine.Error, match="price"):
        sqlmine.mine("lines", db=caller, where="price > 0", **MINE)
    with pytest.raises(sqlmine.Error, match="no complete run"):
        sqlmine.open(caller)
    assert counts(sqlmine.mine("lines", db=caller, **MINE))["Z"] == 1
    assert caller.execute("SHOW jit").fetchall() == [{"jit": "on"}]
    assert postgres.tables() == {"lines"}
    caller.commit()
    assert counts(postgres.open())["Z"] == 1


def test_an_idle_connection_is_left_idle_with_its_results_committed(postgres, connect):
    caller = connect()
    sqlmine.mine("lines", db=caller, **MINE).rules.to_dicts()
    assert caller.info.transaction_status.name == "IDLE"
    assert postgres.open().rule_count == 2


@pytest.mark.parametrize(
    "moment",
    [partial(amid, "search"), partial(last_naming, ["sqlmine_pairs"])],
    ids=["searching", "swapping"],
)
def test_a_lost_connection_leaves_the_earlier_results_and_nothing_else(postgres, connect, moment):
    postgres.mine(min_count=2)
    n = moment(rehearsed(lambda: postgres.mine(min_count=1)))
    earlier, doomed = postgres.mine(min_count=2), connect()
    with (
        striking_at(n, cutting(postgres, doomed)),
        pytest.raises(sqlmine.Error, match="connection"),
    ):
        sqlmine.mine("lines", db=doomed, **MINE)
    assert counts(earlier) == {"A": 2}
    assert postgres.tables() == {"lines"} | RESULTS


def test_unquoted_names_fold_and_long_ones_are_refused(postgres, connect):
    assert postgres.mine("LINES", min_count=1, into="Basket").rules.name == "basket_rules"
    assert postgres.mine(min_count=1, into='"Basket"').rules.name == '"Basket_rules"'
    with pytest.raises(sqlmine.Error, match="63 bytes"):
        postgres.mine(min_count=1, into="x" * 60)


def test_a_file_is_refused(postgres, shop):
    with pytest.raises(sqlmine.Error, match="Only DuckDB reads files"):
        postgres.mine(shop, min_count=1)


def test_a_password_is_never_shown_or_stored(postgres, connect):
    url = postgres.url.replace("owner@", "owner:hunter2@")
    source = "SELECT * FROM lines WHERE 'password=hunter2' <> ''"
    flags = ["--transaction=tid", "--item=item", "--min-count=1", "--show-sql"]
    done = CliRunner().invoke(main, ["mine", source, *flags], env={"SQLMINE_DB": url})
    assert "2 rules" in done.output
    stored = postgres.sql("SELECT * FROM sqlmine_run")
    assert (
        "hunter2" not in f"{done.output} {stored} {sqlmine.open(url)!r} {sqlmine.open(url).rules!r}"
    )


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://owner:hunter2@/postgres?host={folder}",
        "postgresql://owner:hunter2%zz@/postgres?host={folder}",
        "postgresql://owner:a@hunter2@/postgres?host={folder}",
        "postgresql://owner:a/hunter2@/postgres?host={folder}",
        "host={folder} password=a hunter2",
        "postgresql+psycopg://owner:hunter2@/postgres?host={folder}",
    ],
)
def test_a_failed_connection_shows_no_password(postgres, tmp_path, url):
    address = url.format(folder=tmp_path)
    with pytest.raises(sqlmine.Error) as raised:
        sqlmine.open(address)
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))


def test_a_temporary_table_with_a_results_name_is_the_users(postgres, connect):
    caller = connect(autocommit=True)
    sqlmine.mine("lines", db=caller, **MINE)
    caller.execute("CREATE TEMP TABLE sqlmine_rules AS SELECT * FROM sqlmine_rules")
    with pytest.raises(sqlmine.Error, match="did not create"):
        sqlmine.mine("lines", db=caller, **MINE)


def test_a_run_that_finishes_meanwhile_is_replaced_not_added_to(postgres, connect):
    caller = connect(options="-c default_transaction_isolation=serializable")

    def overtake(level):
        postgres.mine(min_count=2)

    assert sqlmine.mine("lines", db=caller, progress=overtake, **MINE).item_count == 2
    assert postgres.sql("SELECT count(*) AS n FROM sqlmine_items") == [{"n": 2}]


def test_a_rerun_never_cascades_to_a_users_table(postgres, connect):
    postgres.mine(min_count=1)
    postgres.sql("ALTER TABLE sqlmine_items ADD PRIMARY KEY (item)")
    postgres.sql("CREATE TABLE notes (item TEXT REFERENCES sqlmine_items ON DELETE CASCADE)")
    postgres.sql("INSERT INTO notes VALUES ('A')")
    with pytest.raises(sqlmine.Error, match="would change notes"):
        postgres.mine(min_count=1)
    with pytest.raises(sqlmine.Error, match="cascade to notes"):
        postgres.run_script(sqlmine.compile("lines", dialect="postgres", max_length=1, **MINE))
    assert postgres.sql("DELETE FROM notes RETURNING item") == [{"item": "A"}]
    postgres.sql("DROP TABLE notes")


@pytest.mark.parametrize(
    "item, expected",
    [
        ("CAST(item AS letter)", ["B", "A"]),
        ("CAST(repeat(item, 32) AS UUID)", ["aaaaaaaa", "bbbbbbbb"]),
    ],
)
def test_items_of_the_servers_own_types_reach_python(postgres, connect, item, expected):
    postgres.sql("DROP TYPE IF EXISTS letter")
    postgres.sql("CREATE TYPE letter AS ENUM ('B', 'A')")
    result = postgres.mine(f"SELECT tid, {item} AS item FROM lines", min_count=1)
    assert [name[:8] for name in result.itemsets.to_arrow()["items"].to_pylist()[-1]] == expected


def test_the_commands_in_the_docs(postgres):
    postgres.sql("CREATE SCHEMA sales; CREATE SCHEMA marts")
    postgres.create(
        "sales.order_lines", "SELECT 1 AS order_id, unnest('{gin,tonic}'::text[]) AS product"
    )
    try:
        _, mining, cleaning = (shlex.split(line)[1:] for line in commands("warehouses.md"))
        runner = CliRunner(env={"SQLMINE_DB": postgres.url})
        assert runner.invoke(main, mining).stdout.startswith("2 rules")
        assert (
            runner.invoke(main, [*cleaning, "--db", postgres.url]).stdout == "Nothing to clean.\n"
        )
    finally:
        postgres.sql("DROP SCHEMA sales, marts CASCADE")

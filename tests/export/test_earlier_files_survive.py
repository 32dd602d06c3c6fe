"""An earlier output file survives whatever stops the next one."""

import io
import itertools
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import duckdb
import pytest

import sqlmine
from sqlmine.db.folders import scratch_folder
from sqlmine.export import FORMATS
from sqlmine.read.files.text import scanning
from tests.support.engines.warehouse import Warehouse
from tests.support.faults import (
    DIED,
    MINE,
    fill_disk,
    in_a_child,
    interrupt,
    kill,
    kill_while_writing,
    posix,
    stock,
)
from tests.support.statements import listening, striking_at

ENDINGS = [*FORMATS, ".html"]
EARLIER = "the earlier file"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    path = tmp_path_factory.mktemp("stored") / "shop.duckdb"
    with duckdb.connect(path) as db:
        stock(Warehouse(db, "duckdb"))
    return path


@pytest.fixture
def earlier(tmp_path, ending):
    (path := tmp_path / f"rules{ending}").write_text(EARLIER)
    return path


def save(db, path, fault=bool):
    result = sqlmine.open(db)
    fault()
    (result.report if path.suffix == ".html" else result.rules.write)(path)


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@posix
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_full_disk(database, earlier):
    assert "File too large" in in_a_child(save, database, earlier, fill_disk)
    assert files_in(earlier.parent) == {earlier: EARLIER.encode()}


@posix
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_kill_leaves_a_folder_that_the_next_write_removes(database, earlier):
    assert in_a_child(save, database, earlier, kill_while_writing) == DIED
    assert (earlier.read_text(), len(list(earlier.parent.iterdir()))) == (EARLIER, 2)
    save(database, earlier)
    assert list(earlier.parent.iterdir()) == [earlier]
    assert earlier.read_bytes() != EARLIER.encode()


@posix
@pytest.mark.parametrize("ending", [".csv"])
def test_clean_removes_that_folder_and_spares_one_in_use(postgres, earlier, monkeypatch):
    stock(postgres)
    with scratch_folder(earlier.parent) as live:
        assert in_a_child(save, postgres.url, earlier, kill_while_writing) == DIED
        [dead] = {*earlier.parent.iterdir()} - {earlier, live}
        monkeypatch.chdir(earlier.parent)
        assert sqlmine.clean(postgres.db, dry_run=True) == sqlmine.clean(postgres.db) == [str(dead)]
        assert {*earlier.parent.iterdir()} == {earlier, live}
    assert earlier.read_text() == EARLIER


def test_writes_at_once_leave_each_other_alone(database, tmp_path):
    paths = [tmp_path / f"{number}.csv" for number in range(8)]
    with duckdb.connect(database) as db, ThreadPoolExecutor(4) as pool:
        list(pool.map(save, [db.cursor() for _ in paths], paths))
    assert sorted(tmp_path.iterdir()) == paths


@pytest.mark.parametrize("ending", [".csv", ".html"])
def test_ctrl_c_at_any_statement(transactional, earlier):
    stock(transactional)
    seen = set()
    for n in itertools.count(1):
        with suppress(KeyboardInterrupt), striking_at(n, interrupt):
            save(transactional.db, earlier)
            break
        assert list(earlier.parent.iterdir()) == [earlier]
        seen.add(earlier.read_bytes())
    assert EARLIER.encode() in seen
    assert seen <= {EARLIER.encode(), earlier.read_bytes()}


def compile_models(folder, longest, fault=bool):
    fault()
    sqlmine.compile_dbt("orders", folder, dialect="duckdb", max_length=longest, **MINE)


@posix
@pytest.mark.parametrize("fault", [fill_disk, kill_while_writing])
def test_earlier_dbt_models_survive(tmp_path, fault):
    compile_models(tmp_path, 3)
    before = files_in(tmp_path)
    failure = in_a_child(compile_models, tmp_path, 2, fault)
    assert (DIED if fault is kill_while_writing else "File too large") in failure
    assert before.items() <= files_in(tmp_path).items()
    compile_models(tmp_path, 3)
    assert files_in(tmp_path) == before


def mine_on_a_full_disk(source):
    sys.stdin = io.TextIOWrapper(io.BytesIO(b"tid,item\n" + b"1,A\n" * 100))
    fill_disk()
    sqlmine.mine(source, **MINE)


@posix
@pytest.mark.parametrize("name", ["-", "wide_characters.csv", "book.xlsx"])
def test_a_full_disk_as_a_source_is_copied(duck, tmp_path, name):
    (tmp_path / "wide_characters.csv").write_text("tid,item\n" + "1,A\n" * 100, "utf-16")
    duck.load([range(100)])
    duck.mine(min_count=1, max_length=1).items.write(tmp_path / "book.xlsx")
    source = name if name == "-" else tmp_path / name
    assert "File too large" in in_a_child(mine_on_a_full_disk, source)


def test_pythons_own_lack_of_memory_is_named(duck):
    stock(duck)
    rules = duck.open().rules
    with listening(lambda _: bytes(2**62)), pytest.raises(sqlmine.Error, match="out of memory"):
        rules.to_dicts()


def mine_until_killed(source, temporary):
    tempfile.tempdir = str(temporary)
    with listening(lambda _: any(temporary.glob(".sqlmine_tmp_*/*")) and kill()):
        sqlmine.mine(source, **MINE)


@posix
def test_clean_removes_the_copy_that_a_killed_run_was_reading(tmp_path, monkeypatch):
    (source := tmp_path / "wide_characters.csv").write_text("tid,item\n1,A\n", "utf-16")
    assert in_a_child(mine_until_killed, source, tmp_path) == DIED
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert len(sqlmine.clean(":memory:")) == 1
    assert list(tmp_path.iterdir()) == [source]


def test_ctrl_c_does_not_wait_for_a_scan_of_the_file():
    with pytest.raises(KeyboardInterrupt), scanning(itertools.repeat(b""), set) as endless:
        interrupt()
    assert endless.done()

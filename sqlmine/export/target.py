"""Puts a file in place whole, or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlmine.engines import Engine
from sqlmine.errors import Error
from sqlmine.folders import scratch_folder


def resolved(path: Path) -> Path:
    with writing(path):
        target = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111 (Path's own may raise)
        if target.is_dir():
            raise Error(f"{str(path)!r} is a folder.")
        if not target.parent.is_dir():
            raise Error(f"There is no folder {str(path.parent)!r}.")
    return target


@contextmanager
def staging(engine: Engine, path: Path) -> Iterator[Path]:
    """Gives a file to write, which replaces `path` if all goes well."""
    target = resolved(path)
    with writing(path):
        if engine.reads_files and target.exists():
            for row in engine.fetch(engine.select("export/open_files")):
                if Path(row["path"]).exists() and target.samefile(row["path"]):
                    raise Error(f"{str(path)!r} is the database. Choose another file to write.")
        # A folder of our own, because DuckDB would stage the file over a neighbour, tmp_<name>.
        with scratch_folder(target.parent) as folder:
            yield (staged := folder / "rows")
            staged.replace(target)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(f"Cannot write {str(path)!r}: {error.strerror}.") from error

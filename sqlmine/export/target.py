"""Puts a file in place whole, or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlmine.engines import Engine
from sqlmine.errors import Error


def resolved(path: Path) -> Path:
    target = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111 (Path's own may raise)
    if target.is_dir():
        raise Error(f"{str(path)!r} is a folder.")
    if not target.parent.is_dir():
        raise Error(f"There is no folder {str(path.parent)!r}.")
    return target


@contextmanager
def staging(engine: Engine, path: Path) -> Iterator[Path]:
    """Gives a file to write, which replaces `path` if all goes well."""
    try:
        target = resolved(path)
        if engine.reads_files and target.exists():
            for row in engine.fetch(engine.select("export/open_files")):
                if Path(row["path"]).exists() and target.samefile(row["path"]):
                    raise Error(f"{str(path)!r} is the database. Choose another file to write.")
        # A folder of our own, because DuckDB would stage the file over a neighbour, tmp_<name>.
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".sqlmine") as folder:
            staged = Path(folder, "rows")
            yield staged
            staged.replace(target)
    except OSError as error:
        raise Error(f"Cannot write {str(path)!r}: {error.strerror}.") from error

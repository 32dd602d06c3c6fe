"""Puts a file in place whole, or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self

from sqlmine.db import Engine
from sqlmine.db.folders import scratch_folder
from sqlmine.errors import Error
from sqlmine.read import files


class Output:
    """A file that is written under another name, and replaces `path` if the block succeeds."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._folders = ExitStack()
        self._staged: Path | None = None
        with writing(path):
            # Path's own expanduser may raise.
            self._target = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111
            if self._target.is_dir():
                raise Error(f"{str(path)!r} is a folder.")
            if not self._target.parent.is_dir():
                raise Error(f"There is no folder {str(path.parent)!r}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        with self._folders, writing(self.path):
            if self._staged and not failure:
                if self._target.exists():
                    shutil.copymode(self._target, self._staged)
                self._staged.replace(self._target)

    def refuse_inputs(self, engine: Engine, inputs: Iterable[str]) -> None:
        """`inputs` are the paths and patterns of the files that were read."""
        with writing(self.path):
            if not self._target.exists():
                return
            rows = engine.fetch(engine.select("export/open_files")) if engine.reads_files else []
            if self._is_among(Path(row["path"]) for row in rows):
                raise Error(f"{str(self.path)!r} is the database. Choose another file to write.")
            for given in inputs:
                # Format 1 stored a path as it was typed, which may be from any folder.
                if self._is_among(files.named_by(given)) or self._target.match(given):
                    raise Error(
                        f"Writing {str(self.path)!r} would overwrite a file that the run reads. "
                        "Choose another file to write."
                    )

    def _is_among(self, paths: Iterable[Path]) -> bool:
        return any(path.exists() and self._target.samefile(path) for path in paths)

    @contextmanager
    def staging(self, engine: Engine, inputs: Iterable[str]) -> Iterator[Path]:
        """Gives the file to write."""
        self.refuse_inputs(engine, inputs)
        with writing(self.path):
            # A folder of our own, because DuckDB would stage the file over a neighbour, tmp_<name>.
            staged = self._folders.enter_context(scratch_folder(self._target.parent)) / "rows"
            yield staged
            self._staged = staged


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(f"Cannot write {str(path)!r}: {error.strerror}.") from error

"""Scratch folders. Each is locked while in use, so a killed process's can be told and removed."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

PREFIX = ".sqlmine_tmp_"
MARK = "locked"


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    parent = parent or Path(gettempdir())
    remove_abandoned(parent)
    with ExitStack() as lock, TemporaryDirectory(dir=parent, prefix=PREFIX) as folder:
        # Where nothing can be locked it stays unmarked, and is never taken for abandoned.
        with suppress(OSError):
            lock.enter_context(_locking(Path(folder)))
            Path(folder, MARK).touch()
        yield Path(folder)


def remove_abandoned(parent: Path, dry_run: bool = False) -> list[Path]:
    abandoned = []
    for folder in parent.glob(f"{PREFIX}*"):
        # One that is in use, or another user's, is passed over.
        with suppress(OSError):
            if (folder / MARK).exists():
                with _locking(folder):
                    if not dry_run:
                        shutil.rmtree(folder)
                abandoned.append(folder)
    return abandoned


@contextmanager
def _locking(folder: Path) -> Iterator[None]:
    if sys.platform == "win32":
        raise OSError("Windows cannot lock a folder")
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)

"""From what the user named to files on disk: one path, a glob, or standard input."""

import glob
import os
import re
import shutil
import sys
import weakref
from contextlib import ExitStack
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from sqlmine.db.folders import scratch_folder
from sqlmine.errors import Error, MissingError

STANDARD_INPUT = "-"
_PATTERN = re.compile(r"[*?[]")


class Format(Enum):
    TEXT = auto()
    JSON = auto()
    PARQUET = auto()
    EXCEL = auto()


FORMATS = {
    **dict.fromkeys((".csv", ".tsv", ".txt", ".dat"), Format.TEXT),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), Format.JSON),
    ".parquet": Format.PARQUET,
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), Format.EXCEL),
}
# Known only so that they are refused as files, and not looked for as tables.
OTHER_ENDINGS = (".zip", ".zst", ".bz2", ".xz")
# Standard input has no name, so its first bytes give it an ending.
SIGNATURES = {
    rb"PAR1": ".parquet",
    rb"PK\x03\x04": ".xlsx",
    rb"\x1f\x8b": ".csv.gz",
    rb'(\xef\xbb\xbf)?\s*[{[]\s*"': ".jsonl",
}


@dataclass(frozen=True)
class File:
    path: Path
    shown: str
    """What messages call it."""
    worksheet: str | None = None

    def __str__(self) -> str:
        return self.shown

    @property
    def ending(self) -> str:
        """Such as `.csv`, whatever its case and with or without `.gz`."""
        return "." + self.path.name.lower().removesuffix(".gz").rpartition(".")[2]

    @property
    def format(self) -> Format:
        return FORMATS[self.ending]

    @property
    def is_gzip(self) -> bool:
        return self.path.suffix.lower() == ".gz"

    @property
    def location(self) -> str:
        """The path in a form that DuckDB takes for neither a pattern nor a URL."""
        return glob.escape(str(self.path.absolute()))


def looks_like_path(text: str) -> bool:
    is_named = _without_worksheet(text)[0].lower().endswith((".gz", *FORMATS, *OTHER_ENDINGS))
    # A quoted table name may hold a slash or a star.
    return is_named or text == STANDARD_INPUT or bool(re.fullmatch(r'[^"`]*[/\\*?][^"`]*', text))


def existing(source: str | os.PathLike[str]) -> list[File]:
    """The files that the source names, all readable. Standard input, left unread, gives none."""
    text = os.fspath(source)
    if text == STANDARD_INPUT:
        if sys.stdin is None or sys.stdin.isatty():
            raise Error("The source - reads standard input, but nothing is piped to it.")
        return []
    try:
        name, worksheet = (text, None) if Path(text).exists() else _without_worksheet(text)
        return [_checked(File(path, repr(str(path)), worksheet)) for path in _matches(name)]
    except (OSError, RuntimeError) as error:
        raise Error(f"Cannot read {text!r}: {error}") from error


def named_by(source: str) -> list[Path]:
    """The paths that a source stands for now, whether or not they can be read."""
    try:
        return _matches(source if Path(source).exists() else _without_worksheet(source)[0])
    except (OSError, RuntimeError, ValueError, MissingError):
        return []


def absolute(source: str | os.PathLike[str]) -> str:
    """The same source, from any working folder."""
    text = os.path.expanduser(source)  # noqa: PTH111 (Path's own may raise)
    is_pattern = _PATTERN.search(text) and not os.path.exists(text)  # noqa: PTH110
    return str(Path(glob.escape(str(Path.cwd())) if is_pattern else Path.cwd(), text))


def save_standard_input(owner: object) -> File:
    """A file is read more than once, and a pipe cannot be."""
    path = temporary_folder(owner) / "input"
    with path.open("w+b") as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        copy.seek(0)
        start = copy.read(64)
    ending = next((end for sign, end in SIGNATURES.items() if re.match(sign, start)), ".csv")
    return _checked(File(path.rename(path.with_name(f"input{ending}")), "standard input"))


def temporary_folder(owner: object) -> Path:
    """A folder that lasts as long as its owner."""
    lifetime = ExitStack()
    weakref.finalize(owner, lifetime.close)
    return lifetime.enter_context(scratch_folder())


def _without_worksheet(text: str) -> tuple[str, str | None]:
    found = re.fullmatch(r"(.+\.(?:xls[xm]?|ods))#([^/\\]+)", text, re.IGNORECASE)
    return (found[1], found[2]) if found else (text, None)


def _matches(name: str) -> list[Path]:
    path = Path(name).expanduser()
    if path.exists() or not _PATTERN.search(name):
        return [path]
    # Unlike Path.glob, this takes absolute patterns and passes over hidden files.
    matches = map(Path, glob.glob(str(path), recursive=True))  # noqa: PTH207
    # A link and its target are one file, and Excel's ~$ files are locks.
    files = {
        match.resolve(): match
        for match in sorted(matches)
        if match.is_file() and not match.name.startswith("~$")
    }
    if not files:
        raise MissingError(f"No file matches {name!r}.")
    return list(files.values())


def _checked(file: File) -> File:
    if file.path.is_dir():
        raise Error(
            f"{file} is a folder. Name a file, or files as in {str(file.path / '*.csv')!r}."
        )
    if not file.path.is_file():
        raise MissingError(f"There is no file {file}.")
    if not file.path.stat().st_size:
        raise Error(f"{file} is empty.")
    if file.ending not in FORMATS or (
        file.is_gzip and file.format not in (Format.TEXT, Format.JSON)
    ):
        raise Error(
            f"Cannot read {file}: save it as .parquet, .xlsx, or text "
            "(.csv, .tsv, .txt, .dat or .jsonl, each with or without .gz)."
        )
    return file

"""A text file on disk: a look at its first lines, and a load that loses none of the rest."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from threading import Event
from typing import IO, TypeVar, cast

from sqlmine.db import Table
from sqlmine.db.folders import scratch_folder
from sqlmine.errors import DatabaseError, Error
from sqlmine.read.files.paths import File

BLOCK_BYTES = 2**18
MOST_NOTES = 5
ENCODINGS = {"utf_8": "UTF-8", "utf_16": "UTF-16", "cp1252": "Windows-1252"}

T = TypeVar("T")
Loader = Callable[[File], Table]


@dataclass
class TextFile:
    file: File
    separator: str | None = None
    """Known beforehand only where the text was written from a workbook."""
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return str(self.file)

    @cached_property
    def head(self) -> list[str]:
        """The first lines, with their ends."""
        with self._open(self._head_encoding, errors="replace") as text:
            lines = text.readlines(BLOCK_BYTES)
        if any("\0" in line for line in lines):
            line = next(number for number, line in enumerate(lines, 1) if "\0" in line)
            raise Error(f"{self}, line {line}: a NUL byte is no text. Save the file as UTF-8.")
        if not any(line.strip() for line in lines):
            raise Error(f"{self} is empty.")
        return lines

    @cached_property
    def declared_separator(self) -> str | None:
        """What Excel's first line, such as `sep=;`, declares."""
        found = re.fullmatch(r'"?sep=(.)"?[\s,;]*', self.head[0], re.IGNORECASE)
        return found[1] if found else None

    @property
    def lines_declaring(self) -> int:
        return 1 if self.declared_separator else 0

    def lines(self) -> Iterator[tuple[int, str]]:
        """Every line, with its number."""
        with self._open(self._whole_encoding) as text:
            yield from enumerate(text, 1)

    def blocks(self) -> Iterator[bytes]:
        with self._bytes() as stream:
            while block := stream.read(BLOCK_BYTES):
                # A block must not end inside a character. UTF-16's take two bytes, one often 0.
                is_whole = block.isascii() or b"\0" in block
                yield block if is_whole else block + stream.readline()

    def note(self, sentence: str) -> None:
        self.notes.append(f"{self}: {sentence}")

    def note_titles(self, titles: list[str]) -> None:
        if titles:
            lines = "1 line" if len(titles) == 1 else f"{len(titles)} lines"
            self.note(f"skipped {lines} above the header, from {titles[0][:40]!r}.")

    def load(self, loader: Loader, separator: str) -> Table:
        """Load the file as it is or, if DuckDB's strict reader objects, a tidied copy.

        The reader's lenient modes are no way out: they drop values and rows without a word.
        """
        if self._head_encoding == "utf_8":
            # DuckDB ignores a gzip's checksum, and 1.5 takes half a download for the whole.
            blocks = self.blocks() if self.file.is_gzip else iter(())
            with suppress(DatabaseError), scanning(blocks, _read_through) as checked:
                table = loader(self.file)
                checked.result()
                return table
        return self.load_tidied(loader, separator)

    def load_tidied(self, loader: Loader, separator: str, skip: int = 0) -> Table:
        """Load a UTF-8 copy with one kind of line end, and blank and skipped lines left empty."""
        aligned = aligned_quote(separator)
        if self._whole_encoding != "utf_8":
            self.note(f"read as {ENCODINGS[self._whole_encoding]}.")
        with scratch_folder() as folder:
            copy = folder / "tidied"
            with copy.open("w", encoding="utf-8", newline="\n") as tidied:
                for number, line in self.lines():
                    is_kept = number > skip and line.replace(separator, "").strip()
                    text = aligned.sub("", line) if '  "' in line else line
                    tidied.write(text.rstrip(" \n") + "\n" if is_kept else "\n")
            try:
                return loader(File(copy, str(self)))
            except DatabaseError as error:
                if explanation := _explain(str(error)):
                    raise Error(f"{self}, {explanation}") from error
                raise

    @cached_property
    def _head_encoding(self) -> str:
        return self._encoding_of(next(self.blocks(), b""))

    @cached_property
    def _whole_encoding(self) -> str:
        return self._encoding_of(next((b for b in self.blocks() if not b.isascii()), b""))

    def _encoding_of(self, block: bytes) -> str:
        from charset_normalizer import from_bytes  # Imported late to keep --help quick.

        # With next to nothing to score, validity alone decides. Scores mislead on short files.
        match = from_bytes(
            block, steps=1, chunk_size=1, threshold=100, cp_isolation=list(ENCODINGS)
        ).best()
        if match is None:
            raise self._undecodable()
        return match.encoding

    @contextmanager
    def _open(self, encoding: str, errors: str = "strict") -> Iterator[IO[str]]:
        codec = "utf_8_sig" if encoding == "utf_8" else encoding
        with self._bytes() as stream, io.TextIOWrapper(stream, codec, errors) as text:
            yield text

    @contextmanager
    def _bytes(self) -> Iterator[IO[bytes]]:
        try:
            with (gzip.open if self.file.is_gzip else open)(self.file.path, "rb") as stream:
                yield cast(IO[bytes], stream)
        except UnicodeError as error:
            raise self._undecodable() from error
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise Error(f"{self} is not a complete, sound gzip file: {error}.") from error
        except OSError as error:
            raise Error(f"Cannot read {self}: {error.strerror}.") from error

    def _undecodable(self) -> Error:
        return Error(
            f"{self} is not text in one of {', '.join(ENCODINGS.values())}. "
            'Save it as UTF-8 ("CSV UTF-8").'
        )


@contextmanager
def scanning(blocks: Iterator[bytes], look: Callable[[Iterator[bytes]], T]) -> Iterator[Future[T]]:
    """Look at the blocks in the background. Leaving, as by Ctrl-C, cuts that short."""
    has_left = Event()
    with ThreadPoolExecutor(1) as background:
        try:
            yield background.submit(look, takewhile(lambda _: not has_left.is_set(), blocks))
        finally:
            has_left.set()


def _read_through(blocks: Iterator[bytes]) -> None:
    for _ in blocks:
        pass


def aligned_quote(separator: str) -> re.Pattern[str]:
    """Spaces before a quoted value. After more than one, DuckDB takes the quotes for text."""
    return re.compile(rf'(?<={re.escape(separator)})(?<! ) {{2,}}(?="[^"])')


def file_notes(files: Sequence[TextFile]) -> list[str]:
    notes = [note for file in files for note in file.notes]
    hidden = len(notes) - MOST_NOTES
    return [*notes[:MOST_NOTES], f"And {hidden:,} more such notes."] if hidden > 1 else notes


def _explain(message: str) -> str | None:
    """DuckDB's complaint about a line, without its advice on options that sqlmine lacks."""
    line = re.search(r"CSV Error on Line: (\d+)\nOriginal Line: \n*(.{0,60})", message)
    if not line:
        return None
    if counts := re.search(r"Expected Number of Columns: (\d+) Found: (\d+)", message):
        expected, found = map(int, counts.groups())
        cause = (
            f"more values than the {expected} expected. Quote a value that holds the separator"
            if found > expected
            else f"only {found} of the header's {expected} values. Complete or remove the line"
        )
    elif "Maximum line size" in message:
        cause = "the line is too long"
    else:
        cause = 'a quoted value is not closed properly. Inside quotes, write " as ""'
    return f"line {line[1]} ({line[2]!r}): {cause}."

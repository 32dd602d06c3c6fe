"""The failures that a user can expect, and act on."""

import errno
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher, get_close_matches
from importlib import import_module
from typing import Any, Self

NEAREST = 5
MOST_NAMES_LISTED = 20
LONGEST_CAUSE = 600

_DETAILS = re.compile(r"\n\n|\nLINE \d|\n\tat |; line \d+ pos| In scope ")
_OUTAGE = re.compile(
    r"memory|no space left|disk (quota|space)|file too large|temp_file_limit|connection|timeout",
    re.IGNORECASE,
)
_PASSWORDS = re.compile(
    r"(\b(?:password|pwd|token|secret)\s*=\s*)(?:'[^']*'|[^\s;&']+)|(://[^\s:/@]*:)[^\s@]+(?=@)",
    re.IGNORECASE,
)


class Error(Exception):
    """Something was wrong with the options, the data or the database."""


class LimitError(Error):
    """The run would have outgrown `max_results` or another stated limit."""


class MissingError(Error):
    """There is no such table or file."""


class NoTransactionsError(Error):
    """The source has nothing to mine."""


class DatabaseError(Error):
    """The engine refused a statement. Its own exception is the `__cause__`."""

    @classmethod
    def from_driver(cls, error: Exception) -> Self:
        """Drivers append the statement, a plan or a stack trace. The cause comes first."""
        cause = _DETAILS.split(str(error).strip())[0] or type(error).__name__
        cause, half = without_passwords(cause), LONGEST_CAUSE // 2 - 2
        # After a long name or path, it is the end that says what went wrong.
        return cls(cause if len(cause) <= LONGEST_CAUSE else f"{cause[:half]}...{cause[-half:]}")


def without_passwords(text: str) -> str:
    return _PASSWORDS.sub(lambda found: f"{found[1] or found[2]}***", text)


def list_names(names: Iterable[str], nearest_to: str = "") -> str:
    """The names that exist, for a message: the likeliest first, and not hundreds of them."""
    ranked = sorted(
        names, key=lambda name: -SequenceMatcher(None, name.lower(), nearest_to.lower()).ratio()
    )
    listed = ", ".join(map(repr, ranked[:MOST_NAMES_LISTED])) or "none"
    hidden = len(ranked) - MOST_NAMES_LISTED
    return f"{listed} and {hidden:,} more" if hidden > 0 else listed


def near_matches(text: str, items: Iterable[str]) -> str:
    """A sentence on the items that may have been meant, to follow another."""
    known, wanted = {item.lower(): item for item in items}, text.lower()
    near = [*get_close_matches(wanted, known, NEAREST), *(word for word in known if wanted in word)]
    near = near or [word for word in known if word.startswith(wanted[:3])]
    names = ", ".join(repr(known[word]) for word in list(dict.fromkeys(near or known))[:NEAREST])
    return f" {'Nearest' if near else 'Items include'}: {names}." if names else ""


@contextmanager
def blaming(cause: str) -> Iterator[None]:
    """Inside, the engine's complaint would name a column of ours, so it gets the likely cause."""
    try:
        yield
    except DatabaseError as error:
        if _OUTAGE.search(str(error)):
            raise
        raise DatabaseError(f"{cause}. The engine says: {error}") from error.__cause__


@contextmanager
def naming_shortages() -> Iterator[None]:
    """Python's own lack of memory or of disk is as much to be expected as an engine's."""
    try:
        yield
    except MemoryError as error:
        raise Error("Python ran out of memory.") from error
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise Error(f"Cannot write a temporary file: {error.strerror}.") from error


@contextmanager
def finishing_with(clean_up: Callable[[], object]) -> Iterator[None]:
    """Like `finally`, but Ctrl-C cannot cut the clean-up short. It must be safe to repeat."""
    try:
        yield
    finally:
        try:
            clean_up()
        except KeyboardInterrupt:
            clean_up()
            raise


def require(extra: str, module: str) -> Any:
    """A library that only some features need."""
    try:
        return import_module(module)
    except ImportError as error:
        raise Error(f"This needs {module}. Install sqlmine with its [{extra}] extra.") from error

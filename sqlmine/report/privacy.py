"""A report is made to be sent on, so it leaves out what only the analyst should see."""

import re
from pathlib import PureWindowsPath

from sqlglot import TokenError, TokenType, tokenize

from sqlmine.read import is_file
from sqlmine.read.files.paths import FORMATS

LEFT_OUT = "'…'"
_DATE = re.compile(
    r"((19|20)\d\d[-/][01]?\d([-/][0-3]?\d)?|[0-3]?\d[-/.][0-3]?\d[-/.](19|20)\d\d)"
    r"([ T]\d\d?:\d\d(:\d\d(\.\d+)?)? ?(Z|[-+]\d\d(:?\d\d)?)?)?"
)
_PERIOD = re.compile(r"(-?\d{1,4} ?)?(year|quarter|month|week|day|hour|minute|second)s?", re.I)
_QUOTED_FILE = re.compile(rf"({'|'.join(map(re.escape, FORMATS))})(\.gz)?['\"]", re.IGNORECASE)


def without_text(sql: str, dialect: str) -> str:
    """The user's SQL without its comments and text values, which may be keys or addresses.

    Dates stay, as they say which period was mined.
    """
    try:
        tokens = tokenize(sql, dialect)
    except TokenError:
        return LEFT_OUT
    shown, end, before = "", 0, None
    for token in tokens:
        text = sql[token.start : token.end + 1]
        is_length = before == TokenType.INTERVAL and token.text.isdigit()
        is_date = is_length or _DATE.fullmatch(token.text) or _PERIOD.fullmatch(token.text)
        if token.token_type.name.endswith("STRING") and not is_date:
            text = LEFT_OUT
        shown += " " * (0 < end < token.start) + text
        end, before = token.end + 1, token.token_type
    return shown


def without_folders(source: str) -> str:
    # This kind of path parts names at either slash.
    return PureWindowsPath(source).name if is_file(source) else source


def is_about_a_file(note: str) -> bool:
    """Such a note names folders, and may quote lines that were not mined."""
    return bool(_QUOTED_FILE.search(note)) or "standard input" in note

"""Which character parts the values of a text file."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from sqlmine.errors import Error, list_names
from sqlmine.read.files.records import Record, common_width
from sqlmine.read.files.text import TextFile

CANDIDATES = (",", ";", "\t", "|")
WHITE_SPACE = " "
SPELLINGS = {"\\t": "\t", "tab": "\t", "space": WHITE_SPACE}
# A separator must be on this many times more lines than a mark that is just part of an item.
CLEAR_LEAD = 4
# How a comment in a basket file starts. `#1 pencil` is an item, and the @ lines are SPMF's.
COMMENT = r"(#+|//) |```|@(ITEM=|CONVERTED_FROM)"


def stated(file: TextFile, option: str | None) -> str | None:
    """The separator that the user or the file itself gives."""
    if option is None:
        return file.separator or file.declared_separator
    separator = SPELLINGS.get(option.lower(), option)
    if len(separator) != 1 or separator in '"\r\n\0':
        raise Error(f"separator must be one character, such as ';', or tab, not {option!r}.")
    return separator


def count_lines(lines: Iterable[str]) -> Counter[str]:
    """How many of the lines hold each candidate."""
    return Counter(mark for line in lines for mark in CANDIDATES if mark in line)


def likeliest(counts: Mapping[str, int]) -> list[str]:
    """The marks that no other clearly outnumbers."""
    return [mark for mark, count in counts.items() if count * CLEAR_LEAD > max(counts.values())]


def of_table(readings: Mapping[str, list[Record]]) -> str:
    """The one that makes the most rows of one width. In a tie, commas are within values."""

    def regularity(mark: str) -> tuple[bool, int, bool]:
        width = common_width(readings[mark])
        if width < 2:
            return False, 0, mark == ","
        return True, sum(len(record.cells) == width for record in readings[mark]), mark != ","

    return max(readings, key=regularity)


def of_baskets(file: TextFile) -> str:
    """The one sensible separator, going by the number of lines that hold each."""
    kind = file.file.ending
    kept = (line for line in file.head if not re.match(COMMENT, line))
    lines = [re.sub(r'(^|[\s,;|])"(?:[^"]|"")*"', r"\1x", line).strip() for line in kept]
    seen = count_lines(lines)
    spaced = sum(" " in line for line in lines)
    if kind == ".tsv" and "\t" in seen:
        return "\t"
    if kind == ".dat" and seen.keys() <= {"\t"}:
        return WHITE_SPACE
    if not seen and kind == ".txt":
        return WHITE_SPACE
    if not seen and not spaced:
        return "\t" if kind == ".tsv" else ","

    most, readings = max(seen.values(), default=0), likeliest(seen)
    # Items often hold spaces, so spaces compete only where little else parts them.
    if not seen or (kind in (".txt", ".dat") and spaced >= most * CLEAR_LEAD):
        readings = [*(readings or [","]), WHITE_SPACE]
    if len(readings) > 1:
        raise Error(
            f"Cannot tell which of {list_names(readings)} parts the values of {file}. "
            "Say which with --separator."
        )
    return readings[0]

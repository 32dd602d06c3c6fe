"""A title above baskets that have no header, where it would pass for one of them."""

import re
from collections import Counter

from sqlmine.errors import Error
from sqlmine.files.baskets.lines import TOP_LINES
from sqlmine.files.records import TELLING_LINES, Record, values
from sqlmine.files.text import TextFile

# A line is a stranger if it shares no item with another. One in this many is unusual.
RARE_STRANGERS = 20


def refuse_title(file: TextFile, sample: list[Record]) -> None:
    """Lines that the only gap sets apart, and that share nothing with the rest, may be a title."""
    gaps = [
        at
        for at in range(1, len(sample))
        if any(
            not re.search(r"\w", t) for t in file.head[sample[at - 1].line : sample[at].line - 1]
        )
    ]
    if len(gaps) != 1 or gaps[0] > min(TOP_LINES, len(sample) - TELLING_LINES):
        return
    if values(sample[: gaps[0]]).isdisjoint(values(sample[gaps[0] :])):
        raise Error(
            f"{file}, line {sample[0].line}: this may be a title or a basket. Remove it if it "
            "is a title, or else the blank line below."
        )


def refuse_words_over_numbers(file: TextFile, sample: list[Record]) -> None:
    worded = [at for at, line in enumerate(sample) if not all(map(str.isdigit, line.cells))]
    is_on_top = 0 < len(worded) <= TOP_LINES and worded[-1] == len(worded) - 1
    if is_on_top and len(sample) >= len(worded) * TELLING_LINES + 1:
        raise Error(
            f"{file}, line {sample[0].line}: this looks like a title, as the baskets below are "
            "all numbers. Remove it, or start it with '# '."
        )


def note_strangers(file: TextFile, sample: list[Record]) -> None:
    """A title right above the baskets can only be suspected: it may be a basket of rare items."""
    seen = Counter(cell for line in sample for cell in values([line]))
    is_stranger = [all(seen[cell] == 1 for cell in values([line])) for line in sample]
    top = is_stranger.index(False) if False in is_stranger else 0
    if 0 < top <= TOP_LINES and (sum(is_stranger[top:]) + 1) * RARE_STRANGERS <= len(sample):
        first, last = sample[0].line, sample[top - 1].line
        lines = f"line {first}" if top == 1 else f"lines {first} to {last}"
        file.note(
            f"{lines} ({sample[0].text[:40]!r}) may be a title or a header, but counted as data. "
            "If so, start each such line with '# ', or remove it."
        )

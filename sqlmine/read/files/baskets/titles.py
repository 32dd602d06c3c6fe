"""A title above baskets that have no header, where it would pass for one of them.

A first line of rare items is a basket like any other, so it takes evidence to call it a title.
"""

import re
from collections import Counter

from sqlmine.errors import Error
from sqlmine.read.files.baskets.lines import TOP_LINES, BasketLines
from sqlmine.read.files.records import CODE, TELLING_LINES, Record, is_padded, values
from sqlmine.read.files.text import TextFile

# A line is a stranger if it shares no item with another. One in this many is unusual.
RARE_STRANGERS = 20
# In fewer baskets than this, a way of writing may be absent by chance.
TELLING_BASKETS = 10
# What a title is apt to hold, and what no item may hold if that is to tell.
SIGNS = {
    "a separator": (r"[,;:|\t]", r"[,;:|\t]"),
    "a year": (r"\b(19|20)\d\d\b", r"\d"),
    "several words": (r"( \S+){2}", " "),
}
# Among numbered products, a shop has a few codes such as POST.
_CODE = re.compile(rf"{CODE.pattern}|[A-Z]{{1,4}}")


def refuse_title(lines: BasketLines) -> None:
    if evidence := _over_codes(lines) or _set_apart(lines) or _written_otherwise(lines):
        raise Error(
            f"{lines.file}, line {lines.sample[0].line}: this looks like a title, as {evidence}. "
            "Remove it or start it with '# '. If it is a basket, move it to the end."
        )


def note_strangers(file: TextFile, sample: list[Record]) -> None:
    """With no evidence, a title can only be suspected."""
    is_stranger = _strangers(sample)
    top = _count_on_top(is_stranger)
    if top and (sum(is_stranger[top:]) + 1) * RARE_STRANGERS <= len(sample):
        first, last = sample[0].line, sample[top - 1].line
        lines = f"line {first}" if top == 1 else f"lines {first} to {last}"
        file.note(
            f"{lines} ({sample[0].text[:40]!r}) may be a title or a header, but counted as data. "
            "If so, start each such line with '# ', or remove it."
        )


def _over_codes(lines: BasketLines) -> str | None:
    top = _count_on_top([not all(map(_CODE.fullmatch, values([line]))) for line in lines.sample])
    above, below = values(lines.sample[:top]), values(lines.sample[top:])
    if not top or len(lines.sample) <= top * TELLING_LINES or not all(map(CODE.fullmatch, below)):
        return None
    # Where spaces part the items, the 3 of `Week 3` may be an item too.
    is_strange = len(above & below) <= (len(above - below) if lines.is_spaced else 0)
    return "the items below are all numbers or codes" if is_strange else None


def _set_apart(lines: BasketLines) -> str | None:
    sample, texts = lines.sample, lines.file.head
    gaps = [
        at
        for at in range(1, len(sample))
        if any(not re.search(r"\w", t) for t in texts[sample[at - 1].line : sample[at].line - 1])
    ]
    if len(gaps) != 1 or gaps[0] > min(TOP_LINES, len(sample) - TELLING_LINES):
        return None
    above, below = values(sample[: gaps[0]]), values(sample[gaps[0] :])
    is_strange = above.isdisjoint(below) and not all(map(str.isdigit, above))
    return "the only blank line sets it apart" if is_strange else None


def _written_otherwise(lines: BasketLines) -> str | None:
    top = _count_on_top(_strangers(lines.sample))
    if not top or len(below := lines.sample[top:]) < TELLING_BASKETS:
        return None
    first = lines.sample[0]
    if is_padded(below) and len(first.cells) < len(below[0].cells):
        return "the lines below are padded, and it is not"
    if len(first.cells) > first.reach + 1 and all(row.cells[-1] for row in below):
        return "it is padded, and no line below is"
    # The file's own separator is no sign: an item in quotes may hold it.
    cells, items = [cell.replace(lines.separator, "") for cell in first.cells], values(below)
    for sign, (in_title, in_item) in SIGNS.items():
        holds = any(re.search(in_title, cell) for cell in cells)
        if holds and not any(re.search(in_item, item) for item in items):
            return f"it holds {sign}, and no item below does"
    return None


def _strangers(sample: list[Record]) -> list[bool]:
    seen = Counter(cell for line in sample for cell in values([line]))
    return [all(seen[cell] == 1 for cell in values([line])) for line in sample]


def _count_on_top(flags: list[bool]) -> int:
    """How many lines at the top are flagged, if they are few enough to be titles."""
    return flags.index(False) if False in flags[: TOP_LINES + 1] else 0

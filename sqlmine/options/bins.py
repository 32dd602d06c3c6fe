"""Reads the `bins` option: how the numbers in an attribute become items."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from sqlmine.errors import Error

DEFAULT_BINS = 4
MOST_BINS = 1000
EVERY_COLUMN = "*"


@dataclass(frozen=True)
class Binning:
    method: str = "frequency"
    """frequency, width, edges or none."""
    count: int = DEFAULT_BINS
    edges: tuple[float, ...] = ()


def binnings(spellings: Iterable[str]) -> dict[str, Binning]:
    """By column, from spellings such as `5`, `hours=width:4`, `age=18,65` and `zip=none`."""
    parts = (spelling.rpartition("=") for spelling in spellings)
    return {column or EVERY_COLUMN: _binning(way.strip().lower()) for column, _, way in parts}


def _binning(way: str) -> Binning:
    if way == "none":
        return Binning("none")
    if way and (found := re.fullmatch(r"(frequency|width)?:?(\d{1,9})?", way)):
        count = int(found[2] or DEFAULT_BINS)
        if 2 <= count <= MOST_BINS:
            return Binning(found[1] or "frequency", count)
    elif "," in way:
        with suppress(ValueError):
            edges = [float(edge) for edge in way.strip("[](),").split(",")]
            if edges == sorted(set(edges)) and len(edges) <= MOST_BINS:
                return Binning("edges", edges=tuple(filter(math.isfinite, edges)))
    raise Error(
        f"bins cannot be {way.rstrip(',')!r}. Give a number of bins from 2 to {MOST_BINS:,}, "
        "width:4 for equal widths, rising edges such as 18,65, or none."
    )

"""Chooses the bins of numeric attributes. The database counts; only edges come back."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from sqlmine.db import Row, Table, Workspace
from sqlmine.errors import Error
from sqlmine.options.bins import EVERY_COLUMN, Binning, binnings
from sqlmine.read.reader import find_column

# A column with no more numbers than this, such as a rating, is taken as categories.
FEW_NUMBERS = 10
# A numeric column may also hold a word or two, such as "unknown". Those are items of their own.
FEW_WORDS = 2


@dataclass(frozen=True)
class Profile:
    """What one column of a wide layout holds. Values are counted once each."""

    number: int
    name: str
    cells: int = 0
    distinct_values: int = 0
    numbers: int = 0
    others: int = 0
    """Values that are neither numbers nor words with a known meaning."""
    other: str | None = None
    lowest: float = 0
    highest: float = 0

    @classmethod
    def of_columns(cls, columns: Sequence[str], rows: list[Row]) -> list[Self]:
        found = {row.pop("column_number"): row for row in rows}
        return [cls(number, name, **found.get(number, {})) for number, name in enumerate(columns)]


@dataclass(frozen=True)
class Bin:
    label: str
    low: float | None
    high: float | None
    """None is no bound."""


def tests_for(bins: list[Bin]) -> list[tuple[str, float, str]]:
    """(comparison, number, label), to be tried in turn. A value outside all goes in a neighbour."""
    alone = [each for each in bins if each.low is not None and each.low == each.high]
    ranges = [each for each in bins if each not in alone]
    edges = [*(following.low or 0.0 for following in ranges[1:]), sys.float_info.max]
    return [("=", each.low or 0.0, each.label) for each in alone] + [
        ("<", edge, each.label) for each, edge in zip(ranges, edges, strict=False)
    ]


def choose_bins(
    work: Workspace, values: Table, profiles: list[Profile], spellings: Sequence[str]
) -> dict[str, list[Bin]]:
    ways = _ways(profiles, spellings)
    counts = {p.number: way.count for p, way in ways.items() if way.method == "frequency"}
    quantiles = work.fetch("encode/wide/quantiles", values=values, counts=counts) if counts else []
    bins = {}
    for profile, way in ways.items():
        if way.method == "edges":
            bins[profile.name] = _at_edges(way.edges)
        elif way.method == "width":
            step = (profile.highest - profile.lowest) / way.count
            inner = {float(f"{profile.lowest + step * i:.12g}") for i in range(1, way.count)}
            lows = [low for low in inner if profile.lowest < low <= profile.highest]
            bins[profile.name] = _from_lows(dict.fromkeys([profile.lowest, *lows], False), profile)
        else:
            own = (row for row in quantiles if row["column_number"] == profile.number)
            bins[profile.name] = _from_lows({row["low"]: row["is_alone"] for row in own}, profile)
    return bins


def _ways(profiles: list[Profile], spellings: Sequence[str]) -> dict[Profile, Binning]:
    """The columns to bin, and how."""
    given = binnings(spellings)
    default = given.pop(EVERY_COLUMN, Binning())
    columns = [profile.name for profile in profiles]
    named = {find_column(columns, name, "What is mined"): way for name, way in given.items()}
    ways = {}
    for profile in profiles:
        way = named.get(profile.name, default)
        is_numeric = profile.numbers and profile.others <= FEW_WORDS
        if way.method == "none":
            continue
        if profile.name in named and profile.others and not is_numeric:
            raise Error(f"bins names {profile.name!r}, which holds {profile.other!r}: no number.")
        has_many = profile.numbers > max(FEW_NUMBERS, way.count)
        if is_numeric and (has_many or profile.name in named):
            ways[profile] = way
    return ways


def _at_edges(edges: Sequence[float]) -> list[Bin]:
    return [
        Bin(f"{'(-inf' if low is None else '[' + _short(low)},{_short(high)})", low, high)
        for low, high in pairwise([None, *edges, None])
    ]


def _from_lows(lows: dict[float, bool], profile: Profile) -> list[Bin]:
    """`lows` says of each bin's lowest value whether it is alone in it."""
    bins = []
    for low, following in pairwise([*sorted(lows), None]):
        assert low is not None
        high = low if lows[low] else profile.highest if following is None else following
        interval = f"[{_short(low)},{_short(high)}{']' if following is None else ')'}"
        bins.append(Bin(_short(low) if low == high else interval, low, high))
    return bins


def _short(number: float | None) -> str:
    return "inf" if number is None else repr(number + 0.0).removesuffix(".0")

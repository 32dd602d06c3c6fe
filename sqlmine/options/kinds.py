"""The kinds of value that options take. Each checks a value, and gives it in one plain form."""

import csv
import io
import math
import os
import re
import sys
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from sqlmine.formatting import text

LARGEST_NUMBER = 10**15

_SECONDS = {"": 1, "seconds": 1, "secs": 1, "minutes": 60, "mins": 60, "hours": 3600, "hrs": 3600}
_SECONDS |= {"days": 86_400, "weeks": 604_800}


@dataclass(frozen=True)
class Kind:
    wanted: str
    """What the value must be, for a message."""
    read: Callable[[Any], Any]
    """The plain form, or None if the value will not do."""
    flag_type: type = str
    repeats: bool = False
    """Whether the flag may be given several times."""
    choices: tuple[str, ...] = ()


def _number(value: Any) -> float | None:
    is_number = isinstance(value, Real | Decimal) and not isinstance(value, bool)
    return (
        float(value) if is_number and value == value and abs(value) <= sys.float_info.max else None
    )


def _count(value: Any) -> int | None:
    """NumPy's numbers and 1e6 are welcome."""
    is_whole = isinstance(value, Integral) or (_number(value) or 0.5).is_integer()
    is_count = is_whole and not isinstance(value, bool) and 1 <= value <= LARGEST_NUMBER
    return int(value) if is_count else None


def _text(value: Any) -> str | None:
    return value if isinstance(value, str) and value else None


def _names(value: Any) -> tuple[str, ...] | None:
    is_many = isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)
    names = list(value) if is_many else [value]
    return tuple(dict.fromkeys(names)) if names and all(map(_text, names)) else None


def _items(value: Any) -> tuple[str, ...] | None:
    """Items are matched as text, so numbers and dates will do."""
    is_many = isinstance(value, Collection) and not isinstance(value, str)
    return _names(list(map(text, value if is_many else [value])))


def _table(value: Any) -> Any:
    is_frame = hasattr(value, "columns") or hasattr(value, "__arrow_c_stream__")
    return value if _text(value) or isinstance(value, os.PathLike) or is_frame else None


def _seconds(value: Any) -> float | None:
    if isinstance(value, timedelta):
        value = value.total_seconds()
    elif found := isinstance(value, str) and re.fullmatch(r"(\d+\.?\d*) *([a-z]*)", value.strip()):
        unit = next((size for name, size in _SECONDS.items() if name.startswith(found[2])), None)
        value = unit and float(found[1]) * unit
    seconds = _number(value)
    return seconds if seconds is not None and 0 <= seconds <= LARGEST_NUMBER else None


def _per_column(value: Any) -> tuple[str, ...] | None:
    """As the flags spell it: `5`, `age=18,65`. Several values are a line of CSV."""

    def spelled(way: Any) -> str:
        if isinstance(way, str) or not isinstance(way, Collection):
            return str(way)
        line = io.StringIO()
        csv.writer(line, lineterminator=",").writerow(way)
        return line.getvalue()

    if isinstance(value, Mapping):
        return _names([f"{column}={spelled(way)}" for column, way in value.items()])
    return _names(value) or (spelled(value),)


def _range(value: Any) -> tuple[float, float] | None:
    with suppress(TypeError, ValueError, OverflowError):
        low, high = map(float, value.split(",") if isinstance(value, str) else value)
        return (low, high) if -math.inf < low < high < math.inf else None
    return None


def one_of(*choices: str) -> Kind:
    return Kind(
        f"one of {', '.join(choices)}",
        lambda value: value if _text(value) in choices else None,
        choices=choices,
    )


TEXT = Kind("non-empty text", _text)
NAMES = Kind("a name or a list of names", _names, repeats=True)
ITEMS = Kind("an item or a list of items", _items, repeats=True)
COUNT = Kind("a whole number from 1 to 10^15", _count, int)
NUMBER = Kind("a finite number", _number, float)
SWITCH = Kind("True or False", lambda value: value if isinstance(value, bool) else None, bool)
TABLE = Kind("a table's name, a SELECT, a file's path or a frame", _table)
DURATION = Kind("a duration, such as 30m, 2h, 1 day or a number of seconds", _seconds)
PER_COLUMN = Kind("one setting, or one for each column", _per_column, repeats=True)
RANGE = Kind("two numbers, the lower first, such as 10,25", _range)
SIZE = Kind("a whole number from 0 up", lambda value: 0 if value == 0 else _count(value), int)

"""Items and numbers, as people read them."""

import json
import math
from collections.abc import Iterable


def text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    return str(value)


def listed(items: Iterable[object]) -> str:
    """Parted by commas. A name that would blur the list is quoted, as in JSON."""
    return ", ".join(
        name if _is_plain(name) else json.dumps(name, ensure_ascii=False)
        for name in map(text, items)
    )


def segment_name(columns: list[str], values: Iterable[object]) -> str:
    return ", ".join(
        f"{column} is NULL" if value is None else f"{column} = {text(value)}"
        for column, value in zip(columns, values, strict=True)
    )


def _is_plain(name: str) -> bool:
    return bool(name) and name == name.strip() and "," not in name and not name.startswith('"')


def percent(share: float | None) -> str:
    if not share:
        return "" if share is None else "0%"
    decimals = max(1, -math.floor(math.log10(share)) - 1)
    return f"{share:.{decimals}%}"


def number(value: float | None) -> str:
    return "" if value is None else f"{value:,.2f}" if abs(value) >= 1 else f"{value:.3g}"


def plural(amount: int, noun: str) -> str:
    return noun if amount == 1 else f"{noun}s"


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {plural(amount, noun)}"

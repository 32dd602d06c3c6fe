"""Numbers as people read them."""

import math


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

"""Items of any type, as people read them."""

import json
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

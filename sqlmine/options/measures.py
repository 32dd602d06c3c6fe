"""The measures. sql/rules/measures/catalogue.sql defines them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sqlmine.db import templates
from sqlmine.errors import Error, list_names

ALL = "all"
P_VALUES = ("p_value", "log_p_value")


@cache
def catalogue(group: str) -> dict[str, dict[str, Any]]:
    """One group of measures, such as the `standard` ones."""
    return dict(getattr(templates.macros("rules/measures/catalogue"), group))


def every_measure() -> dict[str, dict[str, Any]]:
    return catalogue("every")


def measure_names(names: Iterable[str]) -> set[str]:
    return {part.strip() for name in names for part in name.split(",")}


def optional_measures(names: Iterable[str]) -> list[str]:
    """The columns that these names add to the standard ones, in the catalogue's order."""
    wanted = measure_names(names)
    for name in sorted(wanted - {ALL, *every_measure()}):
        raise Error(f"There is no measure {name!r}. Measures: {list_names(every_measure(), name)}.")
    if wanted & {*P_VALUES}:
        wanted |= {*P_VALUES}
    return [name for name in catalogue("optional") if wanted & {ALL, name}]

"""Loads and renders the SQL in sql/."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

# Words hold 63 bits, because only a signed BIGINT exists on every engine.
WORD_BITS = 63

_PACKAGE = Path(__file__).parents[1]
# A wheel holds sql/ inside the package; a checkout holds it beside.
_FOLDER = _PACKAGE / "sql" if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent / "sql"

_environment = Environment(
    loader=FileSystemLoader(_FOLDER),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.globals["word_bits"] = WORD_BITS
# ["a", "b"] | of("t") gives t.a, t.b. series("mask_", 2) gives ["mask_0", "mask_1"].
_environment.filters["of"] = lambda columns, alias: ", ".join(f"{alias}.{c}" for c in columns)
_environment.filters["ascending"] = lambda columns: ", ".join(f"{c} ASC" for c in columns)
_environment.globals["series"] = lambda word, *limits: [f"{word}{i}" for i in range(*limits)]


def render(template: str, /, **values: Any) -> str:
    _share_macros()
    file = template if "." in template else f"{template}.sql"
    return _environment.get_template(file).render(values).strip()


def macros(template: str) -> Any:
    """The template's macros, as attributes to call."""
    return _environment.get_template(f"{template}.sql").module


@cache
def _share_macros() -> None:
    """Every template may call those in sql/macros.sql."""
    shared = vars(macros("macros")).items()
    _environment.globals.update({name: each for name, each in shared if callable(each)})

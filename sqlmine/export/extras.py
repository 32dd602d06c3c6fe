"""Libraries that only some outputs need."""

import importlib
from typing import Any

from sqlmine.errors import Error


def require(extra: str, module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise Error(f"This needs {module}. Install sqlmine with its [{extra}] extra.") from error

"""Association-rule mining that runs inside your database."""

from sqlmine.api import clean, guha, mine, open
from sqlmine.errors import Error, LimitError
from sqlmine.scripts import compile, compile_dbt
from sqlmine.search.monitor import LevelStats
from sqlmine.store.result import GuhaResult
from sqlmine.store.result_table import ResultTable
from sqlmine.use import Result

__all__ = [
    "Error",
    "GuhaResult",
    "LevelStats",
    "LimitError",
    "Result",
    "ResultTable",
    "clean",
    "compile",
    "compile_dbt",
    "guha",
    "mine",
    "open",
]

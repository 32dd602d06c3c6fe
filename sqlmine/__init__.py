"""Association-rule mining that runs inside your database."""

from sqlmine.api import clean, guha, mine, open
from sqlmine.errors import Error, LimitError
from sqlmine.result import GuhaResult, Result
from sqlmine.result_table import ResultTable
from sqlmine.scripts import compile, compile_dbt
from sqlmine.summary import LevelStats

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

"""The user's SQL, parsed only to see which columns it uses, and how."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

import sqlglot
from sqlglot import exp

from sqlmine.errors import Error, list_names
from sqlmine.read.files.column import DAY, SPELLINGS
from sqlmine.read.reader import find_column, matching

_ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_EQUALITIES = (exp.EQ, exp.NEQ, exp.In, exp.NullSafeEQ, exp.NullSafeNEQ)
_CALCULATIONS = (
    *(exp.Add, exp.Sub, exp.Mul, exp.Div, exp.IntDiv, exp.Mod, exp.Neg, exp.Pow),
    *(exp.Abs, exp.Round, exp.Floor, exp.Ceil, exp.Extract, exp.TimeToStr, exp.DateDiff),
    *(exp.DateTrunc, exp.TimestampTrunc, exp.Year, exp.Quarter, exp.Month, exp.Week, exp.Day),
    *(exp.DayOfWeek, exp.Hour),
)
_DATE_FUNCTIONS = ("date_part", "datepart", "dayname", "monthname", "hour", "minute", "weekday")
_TEXT_OPERATIONS = (
    *(exp.Like, exp.ILike, exp.RegexpLike, exp.StartsWith, exp.Substring, exp.Left, exp.Right),
    *(exp.Length, exp.Lower, exp.Upper, exp.Trim, exp.Replace, exp.StrToTime, exp.Split),
    *(exp.SplitPart, exp.RegexpExtract, exp.RegexpReplace, exp.RegexpFullMatch, exp.Contains),
    *(exp.EndsWith, exp.StrPosition, exp.DPipe, exp.Concat, exp.Bracket),
)
_TEXT_FUNCTIONS = ("try_strptime", "prefix", "suffix")
# These pass a column's type on to whatever takes them.
_WRAPPERS = (exp.Paren, exp.Coalesce, exp.Greatest, exp.Least)


class Use(Enum):
    TYPED = auto()
    """As text, the column would give a wrong answer or none."""
    TEXT = auto()
    ANY = auto()


class Expressions:
    def __init__(self, texts: Sequence[str], header: Sequence[str]) -> None:
        self._mentions = mentions(texts)
        self.aliases: dict[str, str] = {}
        """The header's column for each name, which may be in another case or spacing."""
        for column in self._mentions:
            if matching(header, column.name):
                self.aliases[column.name] = find_column(header, column.name)
            elif not column.find_ancestor(exp.Select):
                raise Error(
                    f"An expression names {column.name!r}, which is no column (text goes in "
                    f"single quotes). Columns: {list_names(header, column.name)}."
                )

    def use(self, name: str) -> Use:
        """What the expressions need of the header's column."""
        takers = list(self._takers(name))
        if any(map(_needs_type, takers)):
            return Use.TYPED
        return Use.TEXT if any(map(_takes_text, takers)) else Use.ANY

    def compares_with_day(self, name: str) -> bool:
        return any(map(_has_day, self._takers(name)))

    def _takers(self, name: str) -> Iterator[exp.Expression]:
        for column in self._mentions:
            if self.aliases.get(column.name) == name:
                parent = column.parent
                while isinstance(parent, _WRAPPERS):
                    parent = parent.parent
                if isinstance(parent, exp.Expression):
                    yield parent


def mentions(texts: Sequence[str]) -> list[exp.Column]:
    return [column for text in texts for column in _parse(text).find_all(exp.Column)]


def _parse(text: str) -> exp.Expr:
    try:
        return sqlglot.parse_one(f"({text}\n)", dialect="duckdb")
    except sqlglot.errors.SqlglotError as error:
        raise Error(f"This is not a SQL condition or expression: {text!r}.") from error


def _needs_type(taker: exp.Expression) -> bool:
    texts = _texts(taker)
    if isinstance(taker, _ORDERINGS):
        return not texts or bool(re.search(r"\d", "".join(texts)))
    if isinstance(taker, _EQUALITIES):
        return _has_day(taker)
    # A cast of text to a date would take 01/02/03 for a day in the year 1.
    if type(taker) is exp.Cast:
        return taker.to.is_type(*exp.DataType.TEMPORAL_TYPES)
    return isinstance(taker, _CALCULATIONS) or _function(taker) in _DATE_FUNCTIONS


def _has_day(taker: exp.Expression) -> bool:
    return any(re.match(DAY, text) for text in _texts(taker))


def _takes_text(taker: exp.Expression) -> bool:
    """Whether the use is of the spelling, as in `code LIKE '85%'` or `code <> 'POST'`."""
    if isinstance(taker, _EQUALITIES + _ORDERINGS):
        return not all(
            any(re.fullmatch(spelling, text) for spelling in SPELLINGS.values())
            for text in _texts(taker)
        )
    return isinstance(taker, _TEXT_OPERATIONS) or _function(taker) in _TEXT_FUNCTIONS


def _function(taker: exp.Expression) -> str:
    if isinstance(taker, exp.Anonymous):
        return taker.name.lower()
    return taker.sql_name().lower() if isinstance(taker, exp.Func) else ""


def _texts(taker: exp.Expression) -> list[str]:
    return [part.name for part in taker.iter_expressions() if part.is_string]

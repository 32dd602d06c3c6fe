"""A loaded column of text, and the one way in which all of its values can be read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from sqlmine.db import Table, Workspace
from sqlmine.errors import Error

DAY = r"\d{4}[-/]\d\d?[-/]\d\d?"
_TIME = r"\d\d?:\d\d(:\d\d(\.\d+)?)?"
# A column takes the first type whose spelling all of its values have. A cast alone is too
# forgiving: it rounds 0.4 to an integer, and reads 01/02/03 as a day in the year 1.
SPELLINGS = {
    "BIGINT": r"[-+]?\d+",
    "HUGEINT": r"[-+]?\d+",
    "DOUBLE": r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?",
    "DATE": DAY,
    "TIMESTAMP": rf"{DAY}([ T]{_TIME})?",
    "TIMESTAMPTZ": rf"{DAY}[ T]{_TIME} ?(Z|[-+]\d\d(:?\d\d)?)",
    "TIME": _TIME,
    "BOOLEAN": "(?i)true|false",
}
NUMBERS = ("BIGINT", "HUGEINT", "DOUBLE")
TIMES = ("DATE", "TIMESTAMP", "TIMESTAMPTZ", "TIME")
# The rival ways to read other spellings. Each is a case of `respelled`, in spellings.sql.
DECIMAL_MARKS = ("point", "comma")
DAY_ORDERS = ("day_first", "month_first", "year_first")


@dataclass(frozen=True)
class Conversion:
    reading: str = "as_is"
    type: str = "VARCHAR"
    separator: str | None = None
    """What parts the items of a list, as SQL."""


@dataclass(frozen=True)
class Misfit:
    """Why a column has no type."""

    value: str
    count: int
    """How many of the column's distinct values are at fault."""
    problem: str = ""
    """Where the value is a number or a date, but not clearly which."""


@dataclass(frozen=True)
class Column:
    work: Workspace
    rows: Table
    name: str
    sql: str
    has_decimal_points: bool
    locate: Callable[[str, str], str]
    """The file and line at which a column holds a value."""

    def place(self, value: str) -> str:
        return f"{self.locate(self.name, value)}: the column {self.name!r} holds {value[:60]!r}"

    def error(self, misfit: Misfit, otherwise: str) -> Error:
        return Error(f"{self.place(misfit.value)}, {misfit.problem or otherwise}")

    def typed(self, types: Sequence[str]) -> Conversion | Misfit:
        """The first of the types that every value has, however it is spelled."""
        found = self._fit(Conversion(), types)
        if isinstance(found, Conversion):
            if found.type != "DOUBLE" or self.has_decimal_points:
                return found
            marked = self.choose(DECIMAL_MARKS)
            return marked if isinstance(marked, Misfit) and marked.problem else found
        misfits = []
        for family, readings in ((NUMBERS, DECIMAL_MARKS), (TIMES, DAY_ORDERS)):
            if family[0] in types:
                chosen = self.choose(readings)
                if isinstance(chosen, Conversion):
                    return self._fit(chosen, family)
                misfits.append(chosen)
        return min([*misfits, found], key=lambda misfit: misfit.count)

    def choose(self, readings: Sequence[str], missing: Sequence[str] = ()) -> Conversion | Misfit:
        """The reading that fits every value, unless another does too and means something else."""
        values = {"rows": self.rows, "column": self.sql, "missing": missing}
        fits = self.work.fetch("read/files/reading_fits", readings=readings, **values)
        fitting = [fit["reading"] for fit in fits if not fit["misfits"]]
        is_number = readings == DECIMAL_MARKS
        if not fitting:
            best = fits[0]
            problem = _MIXED[is_number] if best["fits_another"] else ""
            return Misfit(best["misfit"], best["misfits"], problem)
        if len(fitting) > 1:
            for row in self.work.fetch("read/files/disputed", readings=fitting, **values):
                if not (is_number and self.has_decimal_points and not row["has_comma"]):
                    return Misfit(row["value"], 0, _AMBIGUOUS[is_number])
        return Conversion(fitting[0])

    def _fit(self, conversion: Conversion, types: Sequence[str]) -> Conversion | Misfit:
        spellings = {kind: self.work.engine.quoted(SPELLINGS[kind]) for kind in types}
        best, *_ = self.work.fetch(
            "read/files/type_fits",
            rows=self.rows,
            column=self.sql,
            reading=conversion.reading,
            spellings=spellings,
        )
        if best["misfits"]:
            return Misfit(best["misfit"], best["misfits"])
        return replace(conversion, type=best["type"])


_MIXED = {
    True: "but other values have the other decimal mark. Write them all as 1234.5.",
    False: "but other values have day and month in another order. Write them all as 2026-03-10.",
}
_AMBIGUOUS = {
    True: (
        "and no value shows whether that mark is for decimals or for thousands. Write numbers as "
        "1234.5, or in an expression say which, as in CAST(replace(amount, ',', '') AS DOUBLE)."
    ),
    False: (
        "and no value shows which is the day and which the month. Write dates as 2026-03-10, "
        "or in an expression say which, as in strptime(day, '%d/%m/%Y')."
    ),
}

"""Gives each of a text file's columns the type that its part in the run calls for."""

from collections.abc import Mapping

from sqlmine.db import Name, Row, Workspace
from sqlmine.errors import Error, list_names
from sqlmine.read.files import lists
from sqlmine.read.files.column import (
    DECIMAL_MARKS,
    NUMBERS,
    SPELLINGS,
    TIMES,
    Column,
    Conversion,
    Misfit,
)
from sqlmine.read.files.expressions import Expressions, Use
from sqlmine.read.reader import MISSING_WORDS, Loaded, NeededColumns

TEXT = Conversion()
# Spreadsheets count days from 1900. These are the years 1982 to 2064.
SERIAL_DAYS = (30_000, 60_000)
MOST_SECONDS = 10**11


def convert(
    work: Workspace,
    columns: Mapping[str, Column],
    needs: NeededColumns,
    expressions: Expressions,
    notes: list[str],
) -> Loaded:
    aliases = expressions.aliases
    conversions = dict.fromkeys(columns, TEXT)
    conversions |= _of_cells(work, [columns[name] for name in needs.cells], notes)
    for name in dict.fromkeys(aliases.values()):
        if name not in (*needs.numbers, *needs.times, *needs.lists):
            use = expressions.use(name)
            if use is Use.TYPED or (use is Use.ANY and name not in (*needs.names, *needs.cells)):
                conversions[name] = _for_expression(columns[name], use)
                if conversions[name].type in NUMBERS and expressions.compares_with_day(name):
                    raise Error(
                        f"The column {name!r} holds numbers, but is compared with a date. If they "
                        "are a spreadsheet's days, format the column as dates, and save it again."
                    )
    conversions |= {name: _as_number(columns[name]) for name in needs.numbers}
    conversions |= {name: _as_time(columns[name], notes) for name in needs.times}
    conversions |= {name: lists.conversion(columns[name], notes) for name in needs.lists}
    for name in needs.names:
        _refuse_merging(columns[name], conversions[name])

    shown: dict[str, tuple[str, str]] = {}
    for alias, name in (*zip(columns, columns, strict=True), *aliases.items()):
        other = shown.setdefault(alias.lower(), (alias, name))[1]
        if other != name:
            raise Error(
                f"The columns {other!r} and {name!r} differ only in case, so SQL cannot tell "
                "them apart. Rename one."
            )
    typed = work.view(
        "read/files/typed",
        rows=next(iter(columns.values())).rows,
        columns=[
            (work.engine.quoted(Name(alias)), columns[name].sql, conversions[name])
            for alias, name in shown.values()
        ],
    )
    return Loaded(typed.sql, is_stable=all(each == TEXT for each in conversions.values()))


def _of_cells(work: Workspace, columns: list[Column], notes: list[str]) -> dict[str, Conversion]:
    """Columns that are all numbers, give or take missing ones, get a decimal point."""
    if not columns:
        return {}
    [row] = work.fetch(
        "read/files/marked",
        rows=columns[0].rows,
        columns=[column.sql for column in columns],
        has_decimal_points=columns[0].has_decimal_points,
    )
    conversions = {}
    for column, is_marked in zip(columns, row["marked"], strict=True):
        found = column.choose(DECIMAL_MARKS, MISSING_WORDS) if is_marked else TEXT
        if isinstance(found, Conversion):
            conversions[column.name] = found
        elif found.problem:
            cause = found.problem.partition(". ")[0]
            notes.append(f"{column.place(found.value)}, {cause}. It is taken as written.")
    if commas := [name for name, found in conversions.items() if found.reading == "comma"]:
        notes.append(f"Read as numbers with a decimal comma: {list_names(commas)}.")
    return conversions


def _for_expression(column: Column, use: Use) -> Conversion:
    found = column.typed(list(SPELLINGS))
    if use is Use.ANY:
        return TEXT if isinstance(found, Misfit) or _survey(column, found)["code"] else found
    if isinstance(found, Misfit):
        raise column.error(
            found,
            "but an expression uses it as a number or a date. Write values as 1234.5 or "
            "2026-03-10, or convert them there with TRY_CAST, replace or strptime.",
        )
    return found


def _as_number(column: Column) -> Conversion:
    found = column.typed(NUMBERS)
    if isinstance(found, Misfit):
        raise column.error(
            found,
            "which is no number. Correct it, or give an expression such as "
            f'TRY_CAST("{column.name}" AS DOUBLE).',
        )
    return found


def _as_time(column: Column, notes: list[str]) -> Conversion:
    found = column.typed((*TIMES, *NUMBERS))
    if isinstance(found, Misfit):
        raise column.error(
            found, "which is no time. Write times as 2026-03-10 08:26:00, or as numbers of seconds."
        )
    if found.type == "TIME":
        return Conversion(found.reading, "TIME_OF_ONE_DAY")
    if found.type not in NUMBERS:
        return found
    survey = _survey(column, found)
    if survey["lowest"] >= SERIAL_DAYS[0] and survey["highest"] <= SERIAL_DAYS[1]:
        if survey["long_fraction"]:
            raise Error(
                f"{column.place(survey['long_fraction'])}, which looks like a spreadsheet's count "
                "of days. Format the column as dates, and save it again."
            )
        notes.append(f"{column.name!r} is read as seconds, but may be a spreadsheet's days.")
    elif survey["lowest"] > MOST_SECONDS:
        notes.append(f"{column.name!r} is read as seconds, but may be milliseconds.")
    return found


def _refuse_merging(column: Column, conversion: Conversion) -> None:
    """A name can serve as a number or a date too, unless that would make `007` into `7`."""
    if conversion.type != "VARCHAR":
        survey = _survey(column, conversion)
        if value := survey["code"] or survey["merged"]:
            raise Error(
                f"{column.place(value)}, a name that must keep its spelling. To use it as a "
                f'number or a date too, write CAST("{column.name}" AS BIGINT) or the like.'
            )


def _survey(column: Column, conversion: Conversion) -> Row:
    values = {"rows": column.rows, "column": column.sql, "conversion": conversion}
    return column.work.fetch("read/files/survey", is_number=conversion.type in NUMBERS, **values)[0]

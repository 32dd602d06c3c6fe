"""A worksheet, written out as CSV so that it is read by the same rules."""

from typing import Any

from sqlmine.errors import Error, list_names
from sqlmine.read.files.paths import File, temporary_folder
from sqlmine.read.files.text import TextFile
from sqlmine.read.reader import matching

# A sheet of one column and no more rows than this only introduces the others.
COVER_ROWS = 10


def as_text(owner: object, file: File) -> TextFile:
    """The named sheet, or else the first visible one with cells, passing over a cover."""
    try:
        import fastexcel
        import pyarrow.csv
    except ImportError as error:
        raise Error(f"To read {file}, run: pip install 'sqlmine[xlsx]'") from error

    try:
        book = fastexcel.read_excel(file.path)
        sheet = _choose(file, book)
        cells, faults = sheet.to_arrow_with_errors()
    except fastexcel.FastExcelError as error:
        cause = str(error).splitlines()[0]
        raise Error(f"Cannot read {file} as a workbook: {cause}. Save it again.") from error

    path = temporary_folder(owner) / "sheet.csv"
    table = pyarrow.table(list(map(_without_midnights, cells.columns)), cells.schema.names)
    pyarrow.csv.write_csv(table, path, pyarrow.csv.WriteOptions(include_header=False))
    others = [name for name in book.sheet_names if name != sheet.name and not file.worksheet]
    shown = f"{file} (sheet {sheet.name!r})" if others else str(file)
    text = TextFile(File(path, shown, sheet.name), separator=",")
    advice = f" For another ({list_names(others)}), add #NAME to the path." if others else ""
    text.notes.append(f"{file}: read the sheet {sheet.name!r}.{advice}")
    if rows := [fault.position[0] + 1 for fault in faults.errors] if faults else []:
        text.note(f"errors such as #N/A count as empty cells: {len(rows):,}, from row {min(rows)}.")
    return text


def _choose(file: File, book: Any) -> Any:
    names = matching(book.sheet_names, file.worksheet) if file.worksheet else book.sheet_names
    if not names:
        raise Error(
            f"{file} has no sheet {file.worksheet!r}. Sheets: {list_names(book.sheet_names)}."
        )
    cover = None
    for name in names:
        # With guessed types, a late `C1` in a column of numbers would be lost.
        sheet = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
        if sheet.width and (file.worksheet or sheet.visible == "visible"):
            if sheet.width > 1 or sheet.height > COVER_ROWS:
                return sheet
            cover = cover or sheet
    if not cover:
        raise Error(f"{file} is empty.")
    return cover


def _without_midnights(column: Any) -> Any:
    """A workbook's dates come with a time, which a column of plain days should not show."""
    from pyarrow import compute

    timed = compute.match_substring_regex(column, r"^\d{4}-\d\d-\d\d \d\d:")
    later = compute.and_not(timed, compute.ends_with(column, " 00:00:00"))
    if compute.any(later).as_py():
        return column
    return compute.replace_substring_regex(column, r"^(\d{4}-\d\d-\d\d) 00:00:00$", r"\1")

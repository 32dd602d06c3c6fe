"""What a killed DuckDB had spilled to disk. DuckDB itself removes it only at its next spill."""

import os
import re
from contextlib import suppress
from pathlib import Path

# Since DuckDB 2, a file is named after its process.
_SPILL = re.compile(r"duckdb_temp_(?P<pid>\d{1,9})_\d+_.+")


def abandoned_spills(folder: Path) -> list[Path]:
    spills = ((file, _SPILL.fullmatch(file.name)) for file in folder.glob("*"))
    return [file for file, spill in spills if spill and _has_ended(int(spill["pid"]))]


def _has_ended(pid: int) -> bool:
    # On Windows, signal 0 is no question but Ctrl-C.
    if os.name == "posix":
        with suppress(PermissionError):
            try:
                os.kill(pid, 0)
            except ProcessLookupError:
                return True
    return False

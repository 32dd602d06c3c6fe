"""What a command makes sure of before it starts."""

import os
import re
from pathlib import Path

from sqlmine import api, export, files
from sqlmine.errors import Error
from sqlmine.result import Result
from sqlmine.source import is_file


def open_rules(db: str, into: str) -> Result:
    result = api.open(db, into)
    if not isinstance(result, Result):
        raise Error(f"The run {into!r} holds GUHA hypotheses, not rules.")
    return result


def refuse_to_overwrite(output: Path | None, **inputs: str | None) -> None:
    """Check the output before a long run, and keep it off whatever the command reads."""
    if not output or not (target := export.checked_target(output)).exists():
        return
    for role, given in inputs.items():
        # A SELECT may name files too.
        paths = [given, *re.findall(r"""['"]([^'"]+)['"]""", given)] if given else []
        if given and role != "database" and is_file(given):
            paths += [str(file.path) for file in files.existing(given)]
        for path in paths:
            if str(target) == os.path.realpath(os.path.expanduser(path)):  # noqa: PTH111
                raise Error(f"--output would overwrite the {role}, {path!r}.")

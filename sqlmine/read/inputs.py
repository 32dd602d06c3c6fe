"""The files that a run reads, so that no output replaces one."""

import os
import re
from collections.abc import Iterable
from typing import Any

from sqlmine.db import Engine
from sqlmine.read import Source, describe, files, is_file
from sqlmine.read.files.paths import FORMATS, STANDARD_INPUT

_QUOTED = re.compile(r"'((?:[^']|'')+)'|\"([^\"]+)\"")


def origin_of(
    engine: Engine, source: Any, opened: Source, others: list[object], where: str | None
) -> dict[str, Any]:
    """Whether the source can be found again, its `path` if it has one, and all `files` read."""
    has_name = isinstance(source, str | os.PathLike) and describe(source) == str(source)
    path = {"path": files.absolute(source)} if has_name and is_file(source) else {}
    is_plain_table = opened.is_stable and not is_file(source)
    read = input_files(engine, others if is_plain_table else [source, *others], where)
    return {"has_name": has_name, "files": read, **path}


def input_files(engine: Engine, sources: Iterable[object], where: object) -> list[str]:
    """Their absolute paths or patterns. SQL may name files too, itself or through views."""
    if not engine.reads_files:
        return []
    paths, statements = [], [where] if isinstance(where, str) else []
    for source in sources:
        if isinstance(source, str | os.PathLike) and is_file(source):
            is_piped = source == STANDARD_INPUT
            paths.append(os.path.realpath("/dev/stdin") if is_piped else files.absolute(source))
        elif isinstance(source, str):
            statements.append(source)
    for sql in _with_views(engine, statements) if statements else ():
        quoted = (found[2] or found[1].replace("''", "'") for found in _QUOTED.finditer(sql))
        # Only what names a file is kept, as other text may be a password.
        paths += [files.absolute(text) for text in quoted if _names_files(text)]
    return list(dict.fromkeys(paths))


def _with_views(engine: Engine, statements: list[str]) -> list[str]:
    views = engine.run("views")
    for sql in statements:
        for view in views:
            is_named = re.search(rf"(?<!\w){re.escape(view['name'])}(?!\w)", sql, re.IGNORECASE)
            if is_named and view["sql"] not in statements:
                statements.append(view["sql"])
    return statements


def _names_files(text: str) -> bool:
    is_path = text.lower().endswith(tuple(FORMATS)) or ("/" in text and "**" not in text)
    return is_path and any(map(os.path.isfile, files.named_by(text)))

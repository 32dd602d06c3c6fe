"""Removes the scratch tables and files of runs that died."""

from pathlib import Path
from tempfile import gettempdir

from sqlmine.engines import Engine
from sqlmine.engines.base import SCRATCH_NAME
from sqlmine.export.target import writing
from sqlmine.folders import remove_abandoned
from sqlmine.quoting import Name


def drop_leftovers(engine: Engine, beside: Name, longest_run: float, dry_run: bool) -> list[str]:
    """`longest_run` is the age in seconds past which a run that cannot be asked counts as dead."""
    tables = []
    for relation in engine.relations(beside):
        found = SCRATCH_NAME.fullmatch(relation.name)
        if found and not engine.may_be_running(found["run"].lower(), longest_run):
            tables.append(beside.beside(relation.name))
    files = engine.abandoned_files()
    if not dry_run:
        for name in tables:
            engine.run("drop", name, "TABLE")
        for file in files:
            with writing(file):
                file.unlink(missing_ok=True)
    for place in {Path.cwd(), Path(gettempdir()).resolve()}:
        files += remove_abandoned(place, dry_run)
    return sorted(name.written(engine.dialect) for name in tables) + sorted(map(str, files))

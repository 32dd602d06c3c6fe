"""Removes the scratch tables and folders of runs that died."""

from pathlib import Path
from tempfile import gettempdir

from sqlmine.db import Engine, Name
from sqlmine.db.engine import SCRATCH_NAME
from sqlmine.db.folders import remove_abandoned


def drop_leftovers(engine: Engine, beside: Name, longest_run: float, dry_run: bool) -> list[str]:
    """`longest_run` is the age in seconds past which a run that cannot be asked counts as dead."""
    tables = []
    for relation in engine.relations(beside):
        found = SCRATCH_NAME.fullmatch(relation.name)
        if found and not engine.may_be_running(found["run"].lower(), longest_run):
            tables.append(beside.beside(relation.name))
    for name in () if dry_run else tables:
        engine.run("drop", name, "TABLE")
    places = {Path.cwd(), Path(gettempdir()).resolve()}
    folders = [str(folder) for place in places for folder in remove_abandoned(place, dry_run)]
    return sorted(name.written(engine.dialect) for name in tables) + sorted(folders)

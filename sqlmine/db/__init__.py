"""Connections, dialects and scratch tables. Nothing outside this package knows an engine's name."""

from sqlmine.db.connect import Database
from sqlmine.db.engine import Engine, Row
from sqlmine.db.quoting import Name
from sqlmine.db.workspace import Table, Workspace, open_workspace

__all__ = ["Database", "Engine", "Name", "Row", "Table", "Workspace", "open_workspace"]

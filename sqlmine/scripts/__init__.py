"""Compiles a run to SQL that needs neither Python nor a look at the data."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from sqlmine import methods, read
from sqlmine.db import Name
from sqlmine.db.quoting import spelling
from sqlmine.errors import Error, finishing_with
from sqlmine.options import Options, Trait
from sqlmine.options.groups import WIDE_LAYOUTS
from sqlmine.options.keywords import CompileKeywords
from sqlmine.read.roles import Roles
from sqlmine.read.tables import is_select, subquery
from sqlmine.scripts.dbt import Models
from sqlmine.scripts.script import Script, ScriptWorkspace
from sqlmine.store.publish import Request, publish
from sqlmine.store.tables import refuse_clashes

LONGEST = 30


@Options.documents(Trait.COMPILES)
def compile(source: str, *, dialect: str, **options: Unpack[CompileKeywords]) -> str:
    """A SQL script that builds the tables that `mine` would. It needs `max_length`."""
    checked = _compilable(source, options)
    script = Script(dialect, checked.into)
    request = Request(source, checked, Name.parse(checked.into, dialect))
    relation = subquery(source) if is_select(source) else script.quoted(Name.parse(source, dialect))
    with script.session(request.into):
        request.check(script)
        _write_run(script, relation, request, checked)
    return script.text()


@Options.documents(Trait.COMPILES)
def compile_dbt(
    source: str, folder: str | os.PathLike[str], *, dialect: str, **options: Unpack[CompileKeywords]
) -> list[Path]:
    """Write the same as dbt models, on `ref('model')` or `source('name', 'table')`."""
    checked = _compilable(source, options)
    models = Models(dialect, checked.into)
    request = Request(source, checked, Name.parse(checked.into, dialect))
    _write_run(models, models.upstream(source), request, checked)
    return models.write(Path(folder))


def _write_run(script: Script, relation: str, request: Request, options: Options) -> None:
    """The stages of a live run, with Apriori, whose tables have a fixed shape."""
    roles = Roles.given(options, [], lambda column: spelling(column, script.dialect))
    refuse_clashes(roles.segment_columns)
    source = read.Source(relation, False, replace(roles, layout=options.layout or "long"))
    work = ScriptWorkspace(script, request.into)
    with finishing_with(work.clear):
        mined = methods.mine(work, source, replace(options, algorithm="apriori"), progress=None)
        with publish(work, request, mined):
            pass


def _compilable(source: object, keywords: CompileKeywords) -> Options:
    options = Options.from_keywords(keywords)
    if not isinstance(source, str) or read.is_file(source):
        raise Error("A compiled script reads a table or a SELECT. Load the file into a table.")
    read.refuse_file_options(source, options)
    if options.is_first_look:
        raise Error("A script needs a threshold: give min_support or min_count.")
    if options.layout in WIDE_LAYOUTS:
        raise Error(f"layout={options.layout} needs a look at the data, so it cannot be compiled.")
    options.require_layout(options.layout or "long")
    if options.item is None or (options.transaction is None and options.layout != "list"):
        raise Error("Name the columns to mine with transaction and item.")
    if options.max_length is None or options.max_length > LONGEST:
        raise Error(f"A script has a fixed number of levels: give a max_length up to {LONGEST}.")
    if options.algorithm not in ("auto", "apriori"):
        raise Error(
            f"algorithm={options.algorithm} sizes its tables from the data, so it cannot be "
            "compiled. Scripts count with apriori."
        )
    for name in options.given():
        if name not in Options.declared(Trait.COMPILES):
            raise Error(f"{name} needs a look at the data, so it cannot be compiled.")
    return options

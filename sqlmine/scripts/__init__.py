"""Compiles a run to SQL that needs neither Python nor a look at the data."""

import os
from pathlib import Path
from typing import Any

from sqlmine import source as sources
from sqlmine.constraints import ROLES
from sqlmine.errors import Error
from sqlmine.options import Options
from sqlmine.options.conflicts import refuse_for_layout
from sqlmine.quoting import Name
from sqlmine.scripts.dbt import Models
from sqlmine.scripts.plan import plan_run
from sqlmine.scripts.script import Script
from sqlmine.source.reading import WIDE_LAYOUTS
from sqlmine.source.tables import is_select, subquery
from sqlmine.summary import kinds_of, replaced_names

LONGEST = 30
NEED_A_LOOK = (
    "max_results",
    "taxonomy",
    "itemsets",
    "top",
    "significance",
    "known",
    "context",
    "negative",
    *ROLES,
)


def compile(source: str, *, dialect: str, **keywords: Any) -> str:
    """A SQL script that builds the tables that `mine` would. It needs `max_length`."""
    options = _fixed_options(source, keywords)
    script, into = Script(dialect, options.into), Name.parse(options.into, dialect)
    if is_select(source):
        relation = subquery(source)
    else:
        sources.refuse_own_results(source, options, dialect)
        relation = script.sealed(Name.parse(source, dialect))
    with script.session(into):
        script.check_results(*replaced_names(into, kinds_of(vars(options))))
        plan_run(script, relation, source, options)
    return script.text()


def compile_dbt(
    source: str, folder: str | os.PathLike[str], *, dialect: str, **keywords: Any
) -> list[Path]:
    """Write the same as dbt models, on `ref('model')` or `source('name', 'table')`."""
    options = _fixed_options(source, keywords)
    models = Models(dialect, options.into)
    plan_run(models, models.upstream(source), source, options)
    return models.write(Path(folder))


def _fixed_options(source: object, keywords: dict[str, Any]) -> Options:
    options = Options.from_keywords(keywords)
    if not isinstance(source, str) or sources.is_file(source):
        raise Error("A compiled script reads a table or a SELECT. Load the file into a table.")
    sources.refuse_file_options(source, options)
    if options.is_first_look:
        raise Error("A script needs a threshold: give min_support or min_count.")
    if options.layout in WIDE_LAYOUTS:
        raise Error(f"layout={options.layout} needs a look at the data, so it cannot be compiled.")
    refuse_for_layout(options, options.layout or "long")
    if options.item is None or (options.transaction is None and options.layout != "list"):
        raise Error("Name the columns to mine with transaction and item.")
    if options.max_length is None or options.max_length > LONGEST:
        raise Error(f"A script has a fixed number of levels: give a max_length up to {LONGEST}.")
    if options.algorithm not in ("auto", "apriori"):
        raise Error(
            f"algorithm={options.algorithm} sizes its tables from the data, so it cannot be "
            "compiled. Scripts count with apriori."
        )
    for name in NEED_A_LOOK:
        if str(getattr(options, name)) != str(getattr(Options, name)):
            raise Error(f"{name} needs a look at the data, so it cannot be compiled.")
    return options

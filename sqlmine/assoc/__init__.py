"""GUHA's ASSOC procedure. Literals are the items, and a hypothesis is a frequent set of them."""

import math
import time
from dataclasses import replace
from statistics import NormalDist

from sqlmine.assoc.literals import with_literals
from sqlmine.assoc.options import CEDENTS, QUANTIFIERS, GuhaOptions
from sqlmine.encode import encode, prepare
from sqlmine.errors import Error, LimitError
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.publish import Run, write_results
from sqlmine.quoting import Name
from sqlmine.search import Found, Lattice, Tally, search, with_distinct_keys
from sqlmine.search.lattice import Level
from sqlmine.sheet import find_columns
from sqlmine.significance import with_fisher
from sqlmine.source import Source
from sqlmine.summary import Progress
from sqlmine.workspace import Table, Workspace

ADVICE = "Raise base, or lower max_antecedent or the sizes in literals."
# A p-value that equals alpha may be computed a hair above it.
ROUNDING = 1e-7


def find_hypotheses(
    work: Workspace, source: Source, run: Run, options: GuhaOptions, progress: Progress | None
) -> None:
    shortest, longest = _lengths(source.reading.cells, options)
    reading = replace(run.options, max_length=sum(longest), max_results=run.options.working_room)
    tally_started = time.perf_counter()
    with work.engine.snapshot():
        prepared, literals = with_literals(work, prepare(work, source, reading), options)

    def search_literals(salt: int) -> tuple[Found, Table]:
        encoded = encode(work, prepared, prepared.totals.thresholds, salt)
        items = work.create("literal_items", "assoc/items", items=encoded.items, literals=literals)

        def admitted(level: Level, candidates: Table) -> Table:
            values = {"level": level, "candidates": candidates, "longest": longest}
            return work.create("admitted", "assoc/admitted", items=items, **values)

        tally = Tally(reading, progress, ADVICE, tally_started)
        return search(Lattice(work, encoded, admit=admitted), reading, tally, lambda: None), items

    found, items = with_distinct_keys(search_literals)
    tables = work.create("tables", "assoc/tables", items=items, shortest=shortest, **found.lookup)
    holding = _holding(work, tables, options)
    if holding.rows > options.max_results:
        raise LimitError(
            f"There are {holding.rows:,} hypotheses, and max_results is "
            f"{options.max_results:,}. {ADVICE}"
        )
    named = work.create("named", "publish/named", items=items, **found.lookup)
    column = work.engine.sealed(Name.parse("condition", work.engine.dialect))
    write_results(work, run, found, holding=holding, itemsets=named, condition_column=column)


def _lengths(columns: list[str], options: GuhaOptions) -> tuple[list[int], list[int]]:
    """The fewest and the most literals in each cedent. No column is used twice."""
    shortest, longest = [], []
    for cedent in CEDENTS:
        width = len(find_columns(columns, getattr(options, cedent)))
        shortest.append(getattr(options, f"min_{cedent}"))
        longest.append(min(getattr(options, f"max_{cedent}") or width, width))
        if shortest[-1] > longest[-1]:
            raise Error(
                f"min_{cedent} is {shortest[-1]}, but its columns and "
                f"max_{cedent} allow {longest[-1]}."
            )
    return shortest, longest


def _holding(work: Workspace, tables: Table, options: GuhaOptions) -> Table:
    bound, test = options.p or 0.0, QUANTIFIERS[options.quantifier].get("test")
    if test == "binomial":
        draws = {"population": LARGEST_NUMBER, "successes": round(bound * LARGEST_NUMBER)}
        tables = work.create("binomial", "assoc/binomial", tables=tables, **draws)
    if options.alpha and test:
        tables, bound = with_fisher(work, tables), math.log(options.alpha) + ROUNDING
    elif options.alpha:
        bound = NormalDist().inv_cdf(options.alpha / 2) ** 2
    values = {"quantifier": options.quantifier, "bound": work.engine.sealed(bound)}
    return work.create("holding", "assoc/holding", tables=tables, **values)

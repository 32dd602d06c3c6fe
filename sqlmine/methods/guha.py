"""GUHA's ASSOC procedure. Literals are the items, and a hypothesis is a frequent set of them."""

import math
from dataclasses import dataclass, replace
from statistics import NormalDist

from sqlmine.db import Table, Workspace
from sqlmine.encode import encode
from sqlmine.errors import Error
from sqlmine.methods.literals import with_literals
from sqlmine.methods.mined import Mined, require_room
from sqlmine.options.guha import CEDENTS, QUANTIFIERS, GuhaOptions
from sqlmine.options.kinds import LARGEST_NUMBER
from sqlmine.read import Source
from sqlmine.read.reader import find_columns
from sqlmine.rules.significance import with_fisher
from sqlmine.search import Lattice, Level, Limits, Policy, Progress, Search, Thresholds
from sqlmine.search.itemsets import with_distinct_ids

ADVICE = "Raise base, or lower max_antecedent or the sizes in literals."
# A p-value that equals alpha may be computed a hair above it.
ROUNDING = 1e-7


@dataclass
class AdmitCedents(Policy):
    """A candidate must use each column once, and keep each cedent within its length."""

    literals: Table
    longest: list[int]
    needs_candidate_pairs = True

    def prune(self, lattice: Lattice, level: Level, candidates: Table) -> Table:
        work = lattice.work
        items = work.subquery("methods/guha/items", items=lattice.items, literals=self.literals)
        values = {"level": level, "candidates": candidates, "longest": self.longest}
        admitted = work.create("methods/guha/admitted", items=items, **values)
        work.drop(candidates)
        return admitted


def mine_hypotheses(
    work: Workspace, source: Source, options: GuhaOptions, progress: Progress | None
) -> Mined:
    shortest, longest = _lengths(source.roles.cells, options)
    attributes = options.as_attributes()
    limits = Limits.of(attributes, keeps_all=False)
    search = Search(work, "eclat", sum(longest), limits, progress, salt=0)
    with work.snapshot():
        transactions, literals = with_literals(work, encode(work, source, attributes), options)
    thresholds = replace(Thresholds.of(work, transactions.totals, attributes), advice=ADVICE)
    policy = AdmitCedents(literals, longest)
    itemsets = with_distinct_ids(
        lambda salt: replace(search, salt=salt).run(transactions, thresholds, policy)
    )

    items = work.create("methods/guha/items", items=itemsets.items, literals=literals)
    tables = work.create("methods/guha/tables", itemsets=itemsets, items=items, shortest=shortest)
    hypotheses = _accepted(work, tables, options)
    require_room(options.max_results, ADVICE, hypotheses=hypotheses)
    return Mined(replace(itemsets, items=items), {"hypotheses": hypotheses})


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


def _accepted(work: Workspace, tables: Table, options: GuhaOptions) -> Table:
    bound, test = options.p or 0.0, QUANTIFIERS[options.quantifier].get("test")
    if test == "binomial":
        draws = {"population": LARGEST_NUMBER, "successes": round(bound * LARGEST_NUMBER)}
        tables = work.create("methods/guha/binomial", tables=tables, **draws)
    if options.alpha and test:
        tables, bound = with_fisher(work, tables), math.log(options.alpha) + ROUNDING
    elif options.alpha:
        bound = NormalDist().inv_cdf(options.alpha / 2) ** 2
    values = {"quantifier": options.quantifier, "bound": work.engine.quoted(bound)}
    return work.create("methods/guha/hypotheses", tables=tables, **values)

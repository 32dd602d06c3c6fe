"""Lists only the generators, or the closed or maximal sets, and readies their rules."""

from collections.abc import Callable
from dataclasses import replace

from sqlmine.condensed.closures import find_closures
from sqlmine.condensed.self_sufficient import self_sufficient
from sqlmine.itemsets import including
from sqlmine.options import Options
from sqlmine.search import Found
from sqlmine.significance import Levels
from sqlmine.workspace import Workspace


def condense(
    work: Workspace,
    generators: Found,
    options: Options,
    levels: Levels | None,
    find_all: Callable[[], Found],
) -> Found:
    if options.itemsets == "self_sufficient":
        assert levels is not None
        return replace(generators, listed=self_sufficient(work, generators, levels))

    found = generators
    if _needs_every_subset(options):
        everything = find_all()
        found = replace(found, itemsets=everything.itemsets, sizes=everything.sizes)
    if options.itemsets == "generators":
        listed = work.create(
            "listed", "condensed/listed", only_generators=True, **generators.lookup
        )
        return replace(found, listed=listed)

    closures = find_closures(work, generators, options)
    listed = work.create(
        "listed", "condensed/listed", itemsets=closures.table, only_generators=False
    )
    found = replace(including(work, found, closures.table, is_counted=True), listed=listed)
    if not options.rules:
        return found
    values = {**found.lookup, "singles": found.levels[0]}
    if options.itemsets == "maximal":
        return including(
            work, found, work.create("sides", "condensed/antecedents", listed=listed, **values)
        )
    basis = work.create(
        "basis",
        "condensed/basis",
        closures=closures.table,
        steps=closures.steps,
        max_antecedent=options.max_antecedent or found.longest,
        max_consequent=options.max_consequent or found.longest,
    )
    sides = work.create("sides", "condensed/consequents", rules=basis, **values)
    return replace(including(work, found, sides), basis=basis)


def _needs_every_subset(options: Options) -> bool:
    """Generators' subsets are generators. Those of a closed or maximal set are not listed."""
    if options.itemsets == "generators":
        return options.negative
    splits_freely = options.itemsets == "maximal" and options.max_consequent != 1
    compares = options.significance or options.compares_simpler_rules or options.negative
    return options.wants_itemset_strength or (options.rules and bool(splits_freely or compares))

"""Generators, and the closed, maximal and self-sufficient itemsets that follow from them.

A generator has a lower count than each of its subsets. Only those are searched for.
"""

from dataclasses import replace

from sqlmine.db import Table
from sqlmine.errors import Error, LimitError
from sqlmine.methods.job import Found, Job
from sqlmine.methods.self_sufficient import self_sufficient
from sqlmine.options import Options
from sqlmine.rules import Criteria, apply_passes, generate
from sqlmine.search import Itemsets, Lattice, Level, Policy


class KeepGenerators(Policy):
    needs_whole_levels = drops_supersets = True

    def __init__(self) -> None:
        self.counted: dict[int, Level] = {}
        """By size, the frequent candidates from which the generators were picked."""
        self.kept: list[Level] = []

    def keep(self, lattice: Lattice, frequent: Level) -> Level:
        self.counted[frequent.size] = frequent
        self.kept.append(frequent.filtered(lattice.work, "methods/condensed/generators"))
        return self.kept[-1]


def mine_condensed(job: Job) -> Found:
    work, options, criteria = job.work, job.options, job.criteria
    kind, policy, longest = options.itemsets, KeepGenerators(), options.max_length
    if kind in ("closed", "maximal"):
        if len(job.transactions.names.depths) > 1:
            raise Error(f"itemsets={kind} needs one level of the taxonomy.")
        # Whether an itemset is closed or maximal shows only one level further on.
        longest = longest and longest + 1
    generators = replace(job.search, max_length=longest).run(
        job.transactions, job.thresholds, policy
    )
    has_pairs = 2 in policy.counted and options.max_length != 1
    itemsets, basis = replace(generators, pairs=[policy.counted[2]] if has_pairs else []), None
    if _needs_every_subset(options, criteria):
        everything = _search_all(job)
        itemsets = replace(itemsets, table=everything.table, sizes=everything.sizes)

    if kind == "self_sufficient":
        itemsets = replace(itemsets, listed=self_sufficient(generators, criteria))
    elif kind == "generators":
        itemsets = replace(
            itemsets, listed=work.create("methods/condensed/listed", itemsets=generators)
        )
    else:
        closures, steps = _closures(generators, policy, options)
        listed = work.create("methods/condensed/closed", closures=closures)
        itemsets = replace(itemsets.including(closures, is_counted=True), listed=listed)
        if options.rules and kind == "maximal":
            sides = work.create("methods/condensed/antecedents", itemsets=itemsets)
            itemsets = itemsets.including(sides)
        elif options.rules:
            basis = work.create(
                "methods/condensed/basis",
                closures=closures,
                steps=steps,
                max_antecedent=options.max_antecedent or itemsets.longest,
                max_consequent=options.max_consequent or itemsets.longest,
            )
            sides = work.create("methods/condensed/consequents", rules=basis, itemsets=itemsets)
            itemsets = itemsets.including(sides)
    return itemsets, apply_passes(generate(itemsets, criteria, basis=basis), itemsets, criteria)


def _needs_every_subset(options: Options, criteria: Criteria) -> bool:
    """Generators' subsets are generators. Those of a closed or maximal set are not listed."""
    if options.bundles:
        return True
    if options.itemsets in ("generators", "self_sufficient"):
        return options.negative and options.itemsets == "generators"
    splits_freely = options.itemsets == "maximal" and options.max_consequent != 1
    compares = criteria.drops_redundant or "improvement" in criteria.measures
    tests = options.significance or options.negative
    return options.wants_itemset_strength or (
        options.rules and bool(splits_freely or compares or tests)
    )


def _search_all(job: Job) -> Itemsets:
    try:
        return replace(job.search, progress=None).run(job.transactions, job.thresholds)
    except LimitError as error:
        raise LimitError(
            f"With these options, itemsets={job.options.itemsets} needs the count of every subset. "
            f"Give rules=False or max_consequent=1, and no further measures. {error}"
        ) from error


def _closures(
    generators: Itemsets, policy: KeepGenerators, options: Options
) -> tuple[Table, Table | None]:
    """Each generator's closure, and where one more item leads from it, if rules need that.

    This takes no further look at the transactions.
    """
    work, only_maximal = generators.work, options.itemsets == "maximal"
    min_confidence = options.min_confidence and work.engine.quoted(options.min_confidence)
    singles = Level(generators.singles.sql, generators.singles.rows)
    closures, steps = [], []
    extensions: Table | None = None
    for level in [singles, *policy.kept][: options.max_length]:
        shorter, extensions = extensions, None
        if policy.counted and level.rows:
            with work.engine.joining_as_written():
                subsets = work.create("methods/condensed/subsets", extensions=shorter, level=level)
                keyed = work.create("methods/condensed/keyed", level=level)
                tables = {"keyed": keyed, "shorter": shorter, "subsets": subsets}
                counted = policy.counted.get(level.size + 1)
                extensions = work.create(
                    "methods/condensed/extensions", size=level.size, counted=counted, **tables
                )
            work.drop(*tables.values())
        values = {"level": level, "extensions": extensions, "max_length": options.max_length}
        closures.append(
            work.create(
                "methods/condensed/closures", only_maximal=only_maximal, singles=singles, **values
            )
        )
        if extensions and options.rules and not only_maximal:
            steps.append(
                work.create("methods/condensed/steps", min_confidence=min_confidence, **values)
            )
    work.drop(extensions)
    return work.materialize(work.union(closures)), work.materialize(
        work.union(steps)
    ) if steps else None

"""Puts the stages together, as the options ask."""

import time
from contextlib import ExitStack
from dataclasses import replace

from sqlmine import itemsets
from sqlmine.best import best_rules
from sqlmine.constraints import Constraints
from sqlmine.encode import Prepared, prepare
from sqlmine.errors import LimitError
from sqlmine.finder import Finder, Scope
from sqlmine.options import Options
from sqlmine.publish import Mined
from sqlmine.remarks import suspect_items
from sqlmine.rules import RuleMaker
from sqlmine.rules.holdout import confirmed_rules
from sqlmine.rules.negative import negative_rules
from sqlmine.rules.redundancy import read_known
from sqlmine.search import Found, with_distinct_keys
from sqlmine.significance import Levels
from sqlmine.source import Source
from sqlmine.summary import Progress
from sqlmine.workspace import Table, Workspace


def mine_source(
    work: Workspace, source: Source, options: Options, progress: Progress | None
) -> Mined:
    def attempt(salt: int) -> Mined:
        with ExitStack() as reading:
            started = time.perf_counter()
            reading.enter_context(work.engine.snapshot())
            prepared = prepare(work, source, options)
            maker = _rule_maker(work, prepared, options)
            finder = Finder(work, options, maker.levels, progress, reading.close, salt, started)
            return _mine(prepared, finder, maker)

    return with_distinct_keys(attempt)


def _rule_maker(work: Workspace, prepared: Prepared, options: Options) -> RuleMaker:
    constraints, levels, known = Constraints.of(work, prepared, options), None, None
    if options.significance and not options.holdout:
        levels = Levels.of(work, prepared, options.significance)
    if options.known is not None:
        known = read_known(work, options.known, prepared)
    return RuleMaker(work, options, constraints, levels, known)


def _mine(prepared: Prepared, finder: Finder, maker: RuleMaker) -> Mined:
    work, options, constraints = maker.work, maker.options, maker.constraints
    chosen: Table | None = None
    # Their search does not see every item in every transaction.
    highest = prepared.highest_counts(work) if constraints or options.holdout else None
    if options.holdout:
        found, chosen = confirmed_rules(prepared, finder, maker)
    elif options.has_floor:
        found, chosen = best_rules(Scope.of(prepared, constraints), finder, maker)
    else:
        found = finder.find(Scope.of(prepared, constraints), prepared.totals.thresholds)
    rules = maker.finished(found, chosen)
    negative = negative_rules(found, maker) if options.negative else None

    remarks = [*suspect_items(work, prepared, found), *found.remarks]
    remarks += constraints.notes if constraints else []
    found = replace(_shown(found, rules.tables[0], maker), remarks=remarks)
    found = replace(found, item_counts=highest or found.item_counts)
    final_rules = rules.tables[0] if rules.is_final else None
    _require_room(options, itemsets=found.listed, rules=final_rules, negative_rules=negative)
    strengths = itemsets.strengths(work, found) if options.wants_itemset_strength else None
    return Mined(found, rules, negative, strengths)


def _shown(found: Found, rules: Table, maker: RuleMaker) -> Found:
    """Where the search was steered towards some rules, only what those use is sure to be there."""
    work, options, listed = maker.work, maker.options, found.listed
    if options.itemsets == "all" and options.rules and options.is_steered:
        listed = work.create("used", "itemsets/sides", rules=rules)
    elif maker.constraints:
        listed = maker.constraints.itemsets_in("require", found, listed)
    if listed and options.itemsets == "all":
        return itemsets.showing_only(work, found, listed)
    first_levels = found.first_levels[:1] if options.max_length == 1 else found.first_levels
    return replace(found, listed=listed, first_levels=first_levels)


def _require_room(options: Options, **tables: Table | None) -> None:
    for kind, table in tables.items():
        if table and table.rows > options.max_results:
            raise LimitError(
                f"There are {table.rows:,} {kind.replace('_', ' ')}, and max_results is "
                f"{options.max_results:,}. Raise the thresholds, or set top or max_length."
            )

"""Puts the stages together, as the options ask."""

import time
from contextlib import ExitStack
from dataclasses import dataclass, replace

from sqlmine import itemsets
from sqlmine.best import Floor, search_best
from sqlmine.condensed import condense
from sqlmine.constraints import Constraints
from sqlmine.encode import Encoded, Prepared, Thresholds, encode, prepare
from sqlmine.errors import Error, LimitError
from sqlmine.options import Options
from sqlmine.publish import Mined
from sqlmine.remarks import suspect_items
from sqlmine.rules import RuleMaker, Rules
from sqlmine.rules.negative import negative_rules
from sqlmine.rules.redundancy import read_known
from sqlmine.search import CollisionError, Found, Lattice, Tally, search
from sqlmine.search.lattice import Rise
from sqlmine.significance import Levels, holdout
from sqlmine.source import Source
from sqlmine.summary import Progress
from sqlmine.workspace import Table, Workspace

SALTS = 4


def mine_source(
    work: Workspace, source: Source, options: Options, progress: Progress | None
) -> Mined:
    # Itemsets are keyed by 64-bit hashes. Among 20 million, two share a key about once in
    # 100,000 runs. That is detected, and the run starts again with other keys.
    for salt in range(SALTS):
        try:
            with ExitStack() as reading:
                started = time.perf_counter()
                reading.enter_context(work.engine.snapshot())
                prepared = prepare(work, source, options)
                return Mining(work, options, prepared, progress, reading, started, salt).run()
        except CollisionError:
            continue
    raise Error(f"Itemset keys collided {SALTS} times: this engine's hash function is too weak.")


@dataclass
class Mining:
    work: Workspace
    options: Options
    whole: Prepared
    progress: Progress | None
    reading: ExitStack
    """Holds the source still. A run that reads it twice has a copy."""
    started: float
    salt: int

    def __post_init__(self) -> None:
        work, options, whole = self.work, self.options, self.whole
        self.constraints = Constraints.of(work, whole, options)
        is_layered = options.significance and not options.holdout
        self.levels = Levels.of(work, whole, options.significance or 1) if is_layered else None
        by = whole.segments.columns if whole.segments else {}
        known = None if options.known is None else read_known(work, options.known, by)
        self.maker = RuleMaker(work, options, self.constraints, self.levels, known)

    def run(self) -> Mined:
        work, options = self.work, self.options
        chosen: Table | None
        if options.holdout:
            found, chosen = self._with_holdout()
        elif options.has_floor:
            found, chosen = self._with_floor()
        else:
            found = self._find(self.whole)
            chosen = (
                self._choose(found) if options.narrows_rules or options.extra_measures else None
            )
        rules = self.maker.finished(found, chosen) if chosen else self.maker.confident(found)
        negative = None
        if options.negative:
            negative = negative_rules(work, found, options, self.constraints, self.levels)
        remarks = [*suspect_items(work, self.whole, found), *found.remarks]
        remarks += self.constraints.notes if self.constraints else []
        found = replace(self._shown(found, rules), remarks=remarks)
        _require_room(options, itemsets=found.listed, rules=chosen, negative_rules=negative)
        strengths = itemsets.strengths(work, found) if options.wants_itemset_strength else None
        return Mined(found, rules, negative, strengths)

    def _find(self, prepared: Prepared) -> Found:
        anchored = self.constraints.anchored(prepared) if self.constraints else None
        return self._find_at(prepared, anchored, prepared.totals.thresholds)

    def _find_at(
        self,
        prepared: Prepared,
        anchored: Prepared | None,
        thresholds: Thresholds,
        rise: Rise | None = None,
    ) -> Found:
        work, options = self.work, self.options
        allowed = anchored or (self.constraints.allowed(prepared) if self.constraints else prepared)
        encoded = encode(work, allowed, thresholds, self.salt)
        if encoded.kin and options.itemsets in ("closed", "maximal"):
            raise Error(f"itemsets={options.itemsets} needs one level of the taxonomy: give level.")
        if options.itemsets == "all":
            found = self._search(Lattice(work, encoded, rise=rise), options)
            return itemsets.recounted(work, found, prepared, thresholds) if anchored else found
        # Whether an itemset is closed or maximal shows only one level further on.
        looks_further = options.max_length and options.itemsets in ("closed", "maximal")
        deeper = (
            replace(options, max_length=(options.max_length or 0) + 1) if looks_further else options
        )
        generators = self._search(Lattice(work, encoded, only_generators=True), deeper)
        return condense(work, generators, options, self.levels, lambda: self._find_all(encoded))

    def _find_all(self, encoded: Encoded) -> Found:
        try:
            return self._search(Lattice(self.work, encoded), self.options, is_reported=False)
        except LimitError as error:
            raise LimitError(
                f"With these options, itemsets={self.options.itemsets} needs the count of every "
                f"subset. Give rules=False or max_consequent=1, and no further measures. {error}"
            ) from error

    def _search(self, lattice: Lattice, options: Options, *, is_reported: bool = True) -> Found:
        progress = self.progress if is_reported and not options.has_floor else None
        tally = Tally(options, progress, self.whole.advice, self.started)
        found = search(lattice, options, tally, self.reading.close)
        self.started = time.perf_counter()
        return found

    def _choose(self, found: Found, floors: Table | None = None) -> Table:
        return self.maker.chosen(
            found, self.maker.confident(found, floors).stored(self.work, found)
        )

    def _with_floor(self) -> tuple[Found, Table]:
        work, whole = self.work, self.whole
        anchored = self.constraints.anchored(whole) if self.constraints else None
        allowed = anchored or (self.constraints.allowed(whole) if self.constraints else whole)
        least = self.levels.least_count(whole.totals.transactions) if self.levels else 1
        floor = Floor(work, allowed, self.options, least)

        def rise(lattice: Lattice) -> Thresholds:
            return floor.rise(
                self._choose(Found.in_lattice(lattice, lattice.levels[0]), floor.table)
            )

        # Among only some transactions, counts are not yet those that rules need.
        found, best = search_best(
            floor,
            lambda thresholds: self._find_at(
                whole, anchored, thresholds, None if anchored else rise
            ),
            lambda found: self._choose(found, floor.table),
        )
        for level in found.stats if self.progress else ():
            assert self.progress is not None
            self.progress(level)
        return found, best

    def _with_holdout(self) -> tuple[Found, Table]:
        work, options, whole = self.work, self.options, self.whole
        part = self._find(holdout.exploratory_half(work, whole, options))
        found = itemsets.recounted(work, part, whole, whole.totals.thresholds)
        explored = self.maker.confident(part).stored(work, part)
        passed = holdout.passing(work, explored, part, found, options.significance or 1)
        rules = work.create(
            "confirmed",
            "significance/passed",
            rules=self.maker.confident(found).stored(work, found),
            passed=passed,
            segments=whole.segments,
            min_count=whole.totals.min_count,
        )
        return found, self.maker.chosen(found, rules)

    def _shown(self, found: Found, rules: Rules) -> Found:
        """Where the search was steered towards some rules, only what those use is complete."""
        options, listed = self.options, found.listed
        if options.itemsets == "all" and options.rules and options.is_steered:
            listed = self.work.create("used", "itemsets/sides", rules=rules.tables[0])
        elif self.constraints:
            listed = self.constraints.itemsets_in("require", found, listed)
        if listed and options.itemsets == "all":
            return itemsets.showing_only(self.work, found, listed)
        first_levels = found.first_levels[:1] if options.max_length == 1 else found.first_levels
        return replace(found, listed=listed, first_levels=first_levels)


def _require_room(options: Options, **tables: Table | None) -> None:
    for kind, table in tables.items():
        if table and table.rows > options.max_results:
            raise LimitError(
                f"There are {table.rows:,} {kind.replace('_', ' ')}, and max_results is "
                f"{options.max_results:,}. Raise the thresholds, or set top or max_length."
            )

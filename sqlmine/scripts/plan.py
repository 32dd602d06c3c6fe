"""The stages of a run, in a shape that does not depend on the data."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from sqlmine import itemsets
from sqlmine import source as sources
from sqlmine.encode import encode, prepare
from sqlmine.engines import Row
from sqlmine.errors import Error, finishing_with
from sqlmine.options import Options
from sqlmine.publish import Mined, Run, publish
from sqlmine.quoting import Name, spelling
from sqlmine.rules import RuleMaker
from sqlmine.scripts.script import Script
from sqlmine.search import Found, baskets, pairs
from sqlmine.search.counters import Apriori
from sqlmine.search.lattice import Lattice, Share
from sqlmine.source.reading import Reading
from sqlmine.workspace import Table, Workspace


class BlindWorkspace(Workspace):
    engine: Script
    can_look = False

    def values(self, table: Table, *columns: str) -> Mapping[str, Any]:
        """Subqueries stand in for the numbers that a live run would read."""
        return {column: f"(SELECT {column} FROM {table})" for column in columns}

    def refuse_rows(self, error: Callable[[Row], Error], template: str, /, **values: Any) -> None:
        self.engine.require_no_rows(self.engine.select(template, **values))


def plan_run(engine: Script, relation: str, given_source: str, options: Options) -> None:
    into = Name.parse(options.into, engine.dialect)
    reading = Reading.given(options, [], lambda column: spelling(column, engine.dialect))
    reading = replace(reading, layout=options.layout or "long")
    work = BlindWorkspace(engine, into)
    with finishing_with(work.clear):
        found = _search(engine, work, sources.Source(relation, False, reading), options)
        run = Run(sources.describe(given_source), options, into, started=None)
        rules = RuleMaker(work, options).finished(found)
        strengths = itemsets.strengths(work, found) if options.wants_itemset_strength else None
        publish(work, run, Mined(found, rules, strengths=strengths))


def _search(engine: Script, work: Workspace, source: sources.Source, options: Options) -> Found:
    prepared, counter = prepare(work, source, options), Apriori()
    lattice = Lattice(work, encode(work, prepared, prepared.totals.thresholds, salt=0))
    longest = options.max_length or 1

    gathered, level = baskets.gather(lattice)
    if longest > 1:
        level = pairs.count_pairs_at_once(lattice, gathered)
    if longest > 2:
        state = baskets.pack(lattice, counter, gathered, level)
        while level.size < longest:
            candidates = lattice.candidates(level, Share(), counter.pruning)
            state, level = counter.extend(lattice, state, level, candidates)

    found = Found.in_lattice(lattice, prepared.highest_counts(work), algorithm=counter.name)
    engine.require_no_rows(engine.select("compile/collisions", itemsets=found.itemsets))
    return found

"""The stages of a run, in a shape that does not depend on the data."""

from collections.abc import Mapping
from typing import Any

from sqlmine import source as sources
from sqlmine.encode import encode
from sqlmine.errors import finishing_with
from sqlmine.options import Options
from sqlmine.publish import Run, publish
from sqlmine.quoting import Name, spelling
from sqlmine.rules import derive_rules
from sqlmine.scripts.script import Script
from sqlmine.search import Found, baskets, pairs
from sqlmine.search.counters import Apriori
from sqlmine.search.lattice import Lattice, Share
from sqlmine.workspace import Table, Workspace


class BlindWorkspace(Workspace):
    def values(self, table: Table, *columns: str) -> Mapping[str, Any]:
        """Subqueries stand in for the numbers that a live run would read."""
        return {column: f"(SELECT {column} FROM {table})" for column in columns}


def plan_run(engine: Script, relation: str, given_source: str, options: Options) -> None:
    into = Name.parse(options.into, engine.dialect)
    transaction, item = (
        engine.sealed(Name(spelling(str(column), engine.dialect)))
        for column in (options.transaction, options.item)
    )
    work = BlindWorkspace(engine, into)
    with finishing_with(work.clear):
        found = _search(
            engine, work, sources.Source(relation, transaction, item, is_stable=False), options
        )
        run = Run(sources.describe(given_source), options, into, started=None)
        publish(work, run, found, derive_rules(work, found, options, is_limited=False))


def _search(engine: Script, work: Workspace, source: sources.Source, options: Options) -> Found:
    lattice, counter = Lattice(work, encode(work, source, options, salt=0)), Apriori()
    longest = options.max_length or 1

    gathered, level = baskets.gather(lattice)
    if longest > 1:
        level = pairs.count_pairs_at_once(lattice, gathered)
    if longest > 2:
        state = baskets.pack(lattice, counter, gathered, level)
        while level.size < longest:
            candidates = lattice.candidates(level, Share(), counter.pruning)
            state, level = counter.extend(lattice, state, level, candidates)

    itemsets = lattice.itemsets()
    engine.require_no_rows(engine.select("compile/collisions", itemsets=itemsets))
    item_counts = work.create("top_item", "encode/highest_support", lines=lattice.encoded.lines)
    return Found(lattice.encoded, lattice.levels, itemsets, item_counts, counter.name, stats=[])

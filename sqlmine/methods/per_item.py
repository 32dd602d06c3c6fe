"""Each item's best partners, however rare the item: "frequently bought together"."""

from dataclasses import replace

from sqlmine.db import Table
from sqlmine.errors import Error, LimitError
from sqlmine.methods.job import Found, Job
from sqlmine.options import Options, Trait
from sqlmine.rules import apply_passes, generate
from sqlmine.search import Itemsets, Level
from sqlmine.search.neighbours import count_neighbours
from sqlmine.search.pairs import MOST_OCCURRENCES

FOLDER = "methods/per_item"


def mine_per_item(job: Job) -> Found:
    work, options, criteria = job.work, job.options, job.criteria
    if len(job.transactions.names.depths) > 1:
        raise Error("top_per_item needs one level of the taxonomy. Name its column in level.")
    singles = replace(job.search, max_length=1).run(job.transactions, job.thresholds)
    lines, is_cut_early = job.transactions.lines, _is_cut_early(options)
    held = work.create(f"{FOLDER}/held", itemsets=singles, lines=lines, sizes=criteria.strata.sizes)
    counted = count_neighbours(work, held, lines, MOST_OCCURRENCES)
    values = {
        "itemsets": singles,
        "top": options.top_per_item,
        "groups": criteria.groups,
        "min_confidence": options.min_confidence and work.engine.quoted(options.min_confidence),
        **counted,
    }
    floors = work.create(f"{FOLDER}/floors", **values) if is_cut_early else None
    candidates = work.create(f"{FOLDER}/rules", floors=floors, **values)
    work.drop(held, *counted.values())
    if candidates.rows > (most := criteria.limits.max_intermediate):
        raise LimitError(
            f"With these options, {candidates.rows:,} rules would have to be compared, and the "
            f"limit is {most:,}. Give min_count, such as 2."
        )
    itemsets = _with_pairs(singles, candidates)
    rules = generate(itemsets, criteria, basis=candidates)
    rules = work.create(f"{FOLDER}/scored", rules=rules, candidates=candidates)
    if is_cut_early:
        return itemsets, rules
    rules = apply_passes(rules, itemsets, replace(criteria, groups=None))
    return _with_pairs(singles, candidates, rules), rules


def _is_cut_early(options: Options) -> bool:
    """Whether the statement that lists the candidates can do all that the options ask."""
    others = {*options.given(Trait.DROPS_RULES)} - {"top_per_item", "across"}
    return not (others or options.min_lift or options.rank_by)


def _with_pairs(singles: Itemsets, candidates: Table, rules: Table | None = None) -> Itemsets:
    work = singles.work
    table = work.create(f"{FOLDER}/pairs", candidates=candidates, rules=rules, items=singles.items)
    pairs = Level(table.sql, table.rows, size=2)
    both = work.union([singles.table, work.subquery("search/itemsets/itemsets", levels=[pairs])])
    sizes = {**singles.sizes, 2: pairs.rows}
    itemsets = replace(singles, table=work.materialize(both), sizes=sizes, pairs=[pairs])
    itemsets.require_distinct_ids()
    return itemsets

"""Mines one half of the transactions, and tests what it finds on the other."""

import math
from dataclasses import replace

from sqlmine.db import Table, Workspace
from sqlmine.encode import Transactions
from sqlmine.encode.lines import derive
from sqlmine.encode.totals import total_up
from sqlmine.methods.job import Found, Job
from sqlmine.options.groups import SupportOptions
from sqlmine.rules import apply_passes, generate
from sqlmine.rules.adjust import expected_counts
from sqlmine.rules.significance import productivity_tests, with_adjusted, with_fisher
from sqlmine.search import Thresholds
from sqlmine.search.strata import Strata


def mine_with_holdout(job: Job) -> Found:
    """The rules that hold up, with their counts in all of the transactions."""
    work, options, criteria, thresholds = job.work, job.options, job.criteria, job.thresholds
    held_out = work.create("methods/holdout/held_out", source=job.transactions.source)
    half = _exploratory_half(work, job.transactions, held_out)
    min_count = options.min_count and math.ceil(options.min_count / 2)
    halved = SupportOptions(min_support=options.min_support, min_count=min_count)
    lower = replace(Thresholds.of(work, half.totals, halved), advice=thresholds.advice)
    explored = job.search.run(half, lower)
    itemsets = explored.recounted(job.transactions, thresholds)

    remainder = work.create("methods/holdout/remainder", whole=itemsets, part=explored)
    log_rate = work.engine.quoted(math.log(options.significance or 1))
    tests = productivity_tests(work, work.materialize(generate(explored, criteria)), remainder)
    plain = with_fisher(work, tests, only_positive=True)
    passed = work.create("methods/holdout/holm", tests=plain, log_rate=log_rate)

    # Adjusting can only raise a p-value, so the rules that have failed need none.
    strata = Strata(work, job.transactions, among=held_out)
    tests = productivity_tests(work, passed, remainder)
    tests = with_adjusted(tests, itemsets, strata, expected_counts(tests, itemsets, strata))
    tests = work.materialize(work.union([plain, with_fisher(work, tests, only_positive=True)]))
    passed = work.create("methods/holdout/holm", tests=tests, log_rate=log_rate)
    values = {"rules": generate(itemsets, criteria), "passed": passed, "thresholds": thresholds}
    return itemsets, apply_passes(
        work.create("methods/holdout/passed", **values), itemsets, criteria
    )


def _exploratory_half(work: Workspace, whole: Transactions, held_out: Table) -> Transactions:
    rows, lines = (
        derive(work, "encode/kept_lines", table, left_out=held_out)
        for table in (whole.source.rows, whole.lines)
    )
    source = replace(whole.source, rows=rows)
    totals = total_up(work, source, whole.roles.segment_columns)
    return replace(whole.with_lines(work, lines), totals=totals, source=source)

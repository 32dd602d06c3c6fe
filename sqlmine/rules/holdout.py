"""Mines one half of the transactions, and tests what it finds on the other."""

import math
from dataclasses import replace

from sqlmine.encode import Prepared
from sqlmine.encode.lines import derive
from sqlmine.encode.totals import total_up
from sqlmine.finder import Finder, Scope
from sqlmine.itemsets import recounted
from sqlmine.options import Options
from sqlmine.rules import RuleMaker
from sqlmine.search import Found
from sqlmine.significance import productivity_tests
from sqlmine.workspace import Table, Workspace


def confirmed_rules(whole: Prepared, finder: Finder, maker: RuleMaker) -> tuple[Found, Table]:
    """The rules that hold up, with their counts in all of the transactions."""
    work, options = maker.work, maker.options
    half = _exploratory_half(work, whole, options)
    part = finder.find(Scope.of(half, maker.constraints), half.totals.thresholds)
    found = recounted(work, part, whole, whole.totals.thresholds)
    explored = maker.confident(part).stored(work, part)
    rules = work.create(
        "confirmed",
        "significance/passed",
        rules=maker.confident(found).stored(work, found),
        passed=_passing(work, explored, part, found, options.significance or 1),
        **vars(whole.totals.thresholds),
    )
    return found, maker.chosen(found, rules)


def _exploratory_half(work: Workspace, whole: Prepared, options: Options) -> Prepared:
    held_out = work.create("held_out", "significance/held_out", identified=whole.identified)
    rows, lines = (
        derive(work, "encode/kept_lines", table, left_out=held_out)
        for table in (whole.identified.rows, whole.lines)
    )
    halved = replace(
        options,
        min_count=options.min_count and math.ceil(options.min_count / 2),
        min_transactions=None,
    )
    identified = replace(whole.identified, rows=rows)
    totals = total_up(work, identified, whole.reading.segment_columns, halved, cuts={})
    return replace(whole.with_lines(work, lines), totals=totals, identified=identified)


def _passing(work: Workspace, rules: Table, part: Found, whole: Found, error_rate: float) -> Table:
    """Those of the rules found in the part that hold up in the rest of the whole."""
    segments = whole.encoded.segments
    remainder = work.create(
        "remainder",
        "significance/remainder",
        whole=whole.itemsets,
        part=part.itemsets,
        segments=segments,
    )
    held_out = whole.encoded.transactions - part.encoded.transactions
    counts = whole.lookup | {"itemsets": remainder, "transactions": held_out}
    tests = productivity_tests(work, rules, **counts)
    log_rate = work.engine.sealed(math.log(error_rate))
    return work.create("passed", "significance/holm", tests=tests, log_rate=log_rate)

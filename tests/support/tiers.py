"""Decides which tests are long, and which engines a test runs on."""

import os
from collections import defaultdict

import pytest

from tests.support.engines import FURTHER, NAMED, STARTERS, SWITCHED_ON

# The fixtures whose parameter is an engine's name.
ANY_ENGINE = ("warehouse", "transactional", "not_spark")
# They need more than the [test] extra.
LONG_FIXTURES = {"data", "browser", "dbt"}
# Spark is slow to start each statement, so it runs the other folders only when it is named.
ALWAYS_ON_SPARK = {"db", "scripts", "search", "store"}


def missing(reason):
    """Skip for want of something optional. CI must have everything."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def check_engines():
    if unknown := SWITCHED_ON - STARTERS.keys():
        raise pytest.UsageError(f"SQLMINE_ENGINES takes {', '.join(STARTERS)}, not {unknown}.")
    if {"spark", "spark_cluster"} <= SWITCHED_ON:
        raise pytest.UsageError("A process has one Spark, so choose spark or spark_cluster.")


def parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}


def engine_of(item):
    named = [parameters(item).get(fixture) for fixture in ANY_ENGINE] + item.fixturenames
    return next((name for name in named if name in STARTERS), "duckdb")


def is_wanted(item):
    engine = engine_of(item)
    if engine == "spark" and not NAMED and item.path.parent.name not in ALWAYS_ON_SPARK:
        return False
    invited = [name for mark in item.iter_markers("also_on") for name in mark.args]
    return engine in SWITCHED_ON and (
        engine not in FURTHER or engine in invited + item.fixturenames
    )


def add_marks(items):
    sweeps = defaultdict(list)
    for item in items:
        engine = engine_of(item)
        if engine.startswith("spark"):
            # One worker starts Spark, and takes all of its tests.
            item.add_marker(pytest.mark.xdist_group("spark"))
        if engine in FURTHER:
            item.add_marker(pytest.mark.by_hand)
        if engine != "duckdb" or LONG_FIXTURES & {*item.fixturenames}:
            item.add_marker(pytest.mark.long)
        elif mark := item.get_closest_marker("sweep"):
            sweeps[item.function, mark.kwargs["quick"]].append(item)
    for (_, quick), cases in sweeps.items():
        for item in {*cases} - most_varied(cases, quick):
            item.add_marker(pytest.mark.long)


def most_varied(cases, count):
    """Each in turn is the first of the cases with the most values that none before it had."""
    if count >= len(cases):
        return {*cases}
    values = {case: {(name, id(each)) for name, each in parameters(case).items()} for case in cases}
    chosen, seen = set(), set()
    for _ in range(count):
        best = max((c for c in cases if c not in chosen), key=lambda c: len(values[c] - seen))
        chosen.add(best)
        seen |= values[best]
    return chosen

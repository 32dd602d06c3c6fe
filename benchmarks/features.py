"""`python -m benchmarks.features`: every feature, from Python and a shell, at two sizes."""

import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click
import duckdb

import sqlmine
from benchmarks import quest
from benchmarks.commands import command, data_flag, print_header, print_row, repeats_flag
from benchmarks.timing import timed
from benchmarks.workloads import WORKLOADS
from sqlmine.cli import main as command_line

TABLES = """
CREATE TABLE lines AS
SELECT tid, item, tid % 500 AS store, tid // 500 AS receipt, 1 + hash(tid) % 9 AS times,
    'The ' || item AS title, 0.5 + item % 20 AS price, tid // 20 AS visitor, tid % 40 AS heat,
    to_timestamp(tid % 20 * 3600 + item % 600) AS seen
FROM baskets;
CREATE TABLE lists AS SELECT list(item) AS items FROM lines GROUP BY tid;
CREATE TABLE tree AS
SELECT range AS item, range // 5 AS shelf, range // 50 AS aisle FROM range(50000);
CREATE TABLE people AS
SELECT count(*) AS size, min(item) AS low, max(item) AS high,
    min(item) % 7 AS kind, max(item) % 5 AS grade
FROM lines GROUP BY tid;
CREATE TABLE flags AS
PIVOT (SELECT tid, item % 100 AS item FROM lines) ON item USING count(*) GROUP BY tid;
"""
LINES = "mine lines --transaction tid --item item"
PLAIN = f"{LINES} --min-support 0.001 --min-confidence 0.5"
RUNS = {
    "plain": f"{PLAIN} --into kept",
    "composite key": PLAIN.replace("tid", "store,receipt"),
    "visits": PLAIN.replace("tid", "visitor") + " --time seen --session-gap 30m",
    "list layout": "mine lists --min-support 0.001 --min-confidence 0.5",
    "100 one-hot columns": "mine flags --layout onehot --min-support 0.005 --min-confidence 0.5",
    "5 attributes": "mine people --layout attributes --min-support 0.001",
    "label": f"{PLAIN} --label title",
    "weight": f"{PLAIN} --weight times",
    "value": f"{PLAIN} --value price",
    "taxonomy, one level": f"{PLAIN} --taxonomy tree --level shelf",
    "500 segments": f"{LINES} --by store --min-support 0.02 --min-count 4 --min-confidence 0.5",
    "context": f"{PLAIN} --context heat --normal-range 5,35 --max-length 3",
    "first look": LINES,
    "top 100": f"{LINES} --top 100",
    "closed": f"{PLAIN} --itemsets closed",
    "maximal": f"{PLAIN} --itemsets maximal --max-consequent 1",
    "self-sufficient": f"{PLAIN} --itemsets self_sufficient --significance 0.05",
    "all measures": f"{PLAIN} --measures all",
    "prune redundant": f"{PLAIN} --prune-redundant",
    "known": f"{PLAIN} --known kept_rules",
    "layered test": f"{PLAIN} --significance 0.05",
    "holdout": f"{PLAIN} --significance 0.05 --holdout",
    "negative": f"{PLAIN} --negative",
    "guha": "guha people --antecedent size,low,high,kind --succedent grade --literals interval:2 "
    "--p 0.2 --base 20",
    "recommend": "recommend lines --into kept",
    "evaluate": "evaluate lines --into kept",
    "explain": "explain --into kept --antecedent {left} --consequent {right}",
    "rules": "rules --into kept --item {left}",
    "report": "report --into kept --output {folder}/report.html",
}
NOT_PASSED_ON = ("db", "show", "show_sql", "quiet", "basket", "view", "segment")


def _in_python(db: duckdb.DuckDBPyConnection, arguments: list[str]) -> Callable[[], Any]:
    """The call that the command makes, with its flags as keywords."""
    name, *words = arguments
    flags = command_line.commands[name].make_context(name, [*words, "--db", "unused"]).params
    keywords = {key: value for key, value in flags.items() if key not in NOT_PASSED_ON}
    output = keywords.pop("output", None)
    if name in ("mine", "guha"):
        return partial(getattr(sqlmine, name), db=db, **keywords)
    result = sqlmine.open(db, keywords.pop("into"))
    if name == "report":
        return partial(result.report, output)
    return partial(getattr(result, {"rules": "find"}.get(name, name)), **keywords)


def _times(rows: int, repeats: int) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        path, python, commands = Path(folder, "features.duckdb"), {}, {}
        with duckdb.connect(path) as db:
            quest.generate(db, "sparse", rows=rows, seed=3)
            db.execute(TABLES)
            names = {"folder": folder}
            for name, run in RUNS.items():
                commands[name] = shlex.split(run.format(**names))
                python[name], result = timed(_in_python(db, commands[name]), repeats)
                if name == "plain":
                    [rule] = result.rules.to_dicts(limit=1)
                    names |= {"left": rule["antecedent"][0], "right": rule["consequent"][0]}
        shell = partial(subprocess.run, check=True, capture_output=True)
        times = {}
        for name, words in commands.items():
            arguments = [sys.executable, "-m", "sqlmine", *words, "--db", path]
            times[name] = python[name], timed(partial(shell, arguments), repeats)[0]
        return times


def _segments_beside_plain(rows: int, repeats: int) -> str:
    """A plain run is given the threshold at which it yields as many itemsets."""
    with duckdb.connect() as db:
        quest.generate(db, "sparse", rows=rows, seed=3)
        mine = partial(sqlmine.mine, "baskets", db=db, min_confidence=0.5)
        parted, result = timed(partial(mine, by="tid % 500 AS store", min_support=0.02), repeats)
        support = 0.01
        while mine(min_support=support, rules=False).itemset_count < result.itemset_count:
            support /= 2
        counts = "SELECT support_count FROM sqlmine_itemsets ORDER BY 1 DESC LIMIT 1 OFFSET ?"
        [(count,)] = db.execute(counts, [result.itemset_count - 1]).fetchall()
        plain, _ = timed(partial(mine, min_count=count), repeats)
    return f"{result.itemset_count:,} itemsets: {parted:.2f} s in segments, {plain:.2f} s in one."


def _on_many_rules(data: Path) -> None:
    """These visit each transaction that holds each rule, so here they outlast the mining."""
    workload = WORKLOADS["journey_categories"]
    with duckdb.connect() as db:
        workload.load(db, data)
        mine = partial(sqlmine.mine, "baskets", db=db, **workload.thresholds)
        seconds, result = timed(partial(mine, into="kept"))
        print_header([f"{result.rule_count:,} rules"], ["seconds"])
        print_row("plain", f"{seconds:.1f}")
        for name, work in {
            "value": partial(mine, value="1.5"),
            "recommend": partial(result.recommend, "baskets"),
            "evaluate": partial(result.evaluate, "baskets"),
        }.items():
            print_row(name, f"{timed(work)[0]:.1f}")


@command()
@click.option("--rows", type=click.IntRange(min=10**5), default=300_000, help="The smaller size.")
@repeats_flag(default=1)
@data_flag
def main(rows: int, repeats: int, data: Path) -> None:
    """Time each feature on sparse Quest rows in a DuckDB file, and on ten times as many."""
    small, large = _times(rows, repeats), _times(10 * rows, repeats)
    print_header(["feature"], ["Python, 1x", "Python, 10x", "command, 1x", "command, 10x"])
    for name in RUNS:
        seconds = (size[name][way] for way in (0, 1) for size in (small, large))
        print_row(name, *(f"{each:.2f}" for each in seconds))
    click.echo(f"\n{_segments_beside_plain(10 * rows, 2)}\n")
    _on_many_rules(data)


if __name__ == "__main__":
    main()

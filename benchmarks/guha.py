"""`python -m benchmarks.guha`: GUHA on Adult beside CleverMiner, which must agree with it."""

import contextlib
import io
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click
import duckdb
import pandas
from cleverminer import cleverminer

import sqlmine
from benchmarks.commands import command, data_flag, print_header, print_row, repeats_flag
from benchmarks.timing import timed

ADULT = """
SELECT age // 10 AS decade, "hours-per-week" // 10 AS hours, "education-num" // 2 AS schooling,
    workclass, "marital-status" AS marital, occupation, relationship, race, sex, income
FROM read_csv($path)
"""
ORDERED = ("decade", "hours", "schooling")
NOMINAL = ("workclass", "marital", "occupation", "relationship", "race", "sex")
THEIR_KINDS = {"subset": "subset", "interval": "seq", "left_cut": "lcut", "right_cut": "rcut"}
THEIR_QUANTIFIERS = {
    "founded_implication": "conf",
    "above_average": "aad",
    "below_average": "bad",
    "double_implication": "dblpim",
    "equivalence": "equiv",
}


class Task(NamedTuple):
    quantifier: str
    p: float
    base: int
    length: int
    kinds: dict[str, tuple[str, int]]
    """A kind of literal and its largest set, for the columns that take more than one category."""
    condition: tuple[str, ...] = ()


CUTS = {"decade": ("left_cut", 4), "hours": ("right_cut", 6), "schooling": ("interval", 2)}
WIDE = dict.fromkeys(ORDERED, ("interval", 3)) | dict.fromkeys(
    ("marital", "workclass"), ("subset", 2)
)
TASKS = [
    Task("above_average", 0.5, 200, 2, CUTS),
    Task("below_average", 0.5, 200, 2, CUTS),
    Task("double_implication", 0.3, 200, 2, CUTS),
    Task("equivalence", 0.7, 200, 2, CUTS),
    Task("founded_implication", 0.9, 200, 2, CUTS, condition=("sex",)),
    Task("founded_implication", 0.95, 500, 4, WIDE),
]


def _antecedent(task: Task) -> list[str]:
    return [column for column in (*ORDERED, *NOMINAL) if column not in task.condition]


def _ours(db: duckdb.DuckDBPyConnection, task: Task) -> sqlmine.GuhaResult:
    return sqlmine.guha(
        "adult",
        db=db,
        antecedent=_antecedent(task),
        succedent="income",
        condition=task.condition or None,
        min_condition=len(task.condition),
        max_antecedent=task.length,
        literals={column: f"{kind}:{size}" for column, (kind, size) in task.kinds.items()},
        quantifier=task.quantifier,
        p=task.p,
        base=task.base,
        bins="none",
    )


def _theirs(frame: pandas.DataFrame, task: Task) -> Any:
    def cedent(columns: list[str], length: int) -> dict[str, Any]:
        kinds = {column: task.kinds.get(column, ("subset", 1)) for column in columns}
        attributes = [
            {"name": column, "type": THEIR_KINDS[kind], "minlen": 1, "maxlen": size}
            for column, (kind, size) in kinds.items()
        ]
        return {"attributes": attributes, "minlen": 1, "maxlen": length, "type": "con"}

    with contextlib.redirect_stdout(io.StringIO()):
        return cleverminer(
            df=frame,
            proc="4ftMiner",
            quantifiers={"Base": task.base, THEIR_QUANTIFIERS[task.quantifier]: task.p},
            ante=cedent(_antecedent(task), task.length),
            succ=cedent(["income"], 1),
            opts={"disable_progressbar": True},
            **({"cond": cedent(list(task.condition), 1)} if task.condition else {}),
        )


def _our_set(result: sqlmine.GuhaResult) -> set[tuple[Any, ...]]:
    def literal(wording: str) -> tuple[str, frozenset[str]]:
        column, _, categories = wording[:-1].partition("(")
        return column, frozenset(categories.split(", "))

    return {
        (
            *(
                frozenset(map(literal, row[side] or ()))
                for side in ("antecedent", "succedent", "condition")
            ),
            *(row[cell] for cell in "abcd"),
        )
        for row in result.hypotheses.to_dicts()
    }


def _their_set(miner: Any) -> set[tuple[Any, ...]]:
    def cedent(literals: dict[str, list[Any]]) -> frozenset[Any]:
        return frozenset(
            (column, frozenset(map(str, values))) for column, values in literals.items()
        )

    return {
        (
            *(cedent(rule["cedents_struct"][side]) for side in ("ante", "succ", "cond")),
            *rule["params"]["fourfold"],
        )
        for rule in miner.result["rules"]
    }


@command()
@data_flag
@repeats_flag(default=2)
def main(data: Path, repeats: int) -> None:
    """Time both from a table in memory, and compare their hypotheses cell by cell."""
    figures = ["longest antecedent", "hypotheses", "sqlmine, s", "CleverMiner, s", "ratio"]
    print_header(["quantifier"], figures)
    with duckdb.connect() as db:
        db.execute(f"CREATE TABLE adult AS {ADULT}", {"path": str(data / "adult_uci.csv.gz")})
        # The two treat missing values differently, so rows that have any are left out.
        db.execute("DELETE FROM adult WHERE income || workclass || occupation IS NULL")
        frame = db.sql("FROM adult").df()
        for task in TASKS:
            ours, result = timed(partial(_ours, db, task), repeats)
            theirs, miner = timed(partial(_theirs, frame, task), repeats)
            if different := _our_set(result) ^ _their_set(miner):
                raise click.ClickException(
                    f"They differ in {len(different)}, such as {different.pop()}."
                )
            times = f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}x"
            print_row(task.quantifier, task.length, f"{result.hypothesis_count:,}", *times)


if __name__ == "__main__":
    main()

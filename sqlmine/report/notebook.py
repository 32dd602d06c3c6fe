"""A run in a notebook: its summary and its best rules, as plain HTML."""

from sqlmine.db import Row
from sqlmine.errors import Error
from sqlmine.formatting import listed, number, percent, text
from sqlmine.report import overview, pages
from sqlmine.store.result import RulesResult

ROWS = 10


def summary(result: RulesResult) -> str:
    run, rules, problems = overview.of(result), [], []
    try:
        rules = result.rules.to_dicts(limit=ROWS)
    except Error as error:
        # Showing a value should not fail because its connection has closed.
        problems.append(f"The rules cannot be read: {error}")
    measures = list(dict.fromkeys(["support", "confidence", "lift", result.ranking]))
    return pages.get_template("notebook.html").render(
        run=run,
        notes=result.notes + problems,
        texts=[*result.segment_columns, "if", "then"],
        numbers=["count", *(name.replace("_", " ") for name in measures)],
        rows=[_cells(result, rule, measures) for rule in rules],
        ranking=result.ranking.replace("_", " "),
        table=result.rules.name,
        is_cut=len(rules) < result.rule_count,
    )


def _cells(result: RulesResult, rule: Row, measures: list[str]) -> tuple[list[str], list[str]]:
    segment = ["NULL" if rule[c] is None else text(rule[c]) for c in result.segment_columns]
    shown = {"support": percent, "confidence": percent}
    return (
        [*segment, listed(rule["antecedent"]), listed(rule["consequent"])],
        [f"{rule['support_count']:,}", *(shown.get(name, number)(rule[name]) for name in measures)],
    )

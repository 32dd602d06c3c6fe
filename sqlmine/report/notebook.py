"""A run in a notebook: its summary and its best rules, as plain HTML."""

from sqlmine.db import Row
from sqlmine.errors import Error
from sqlmine.formatting import count, listed, number, percent, segment_name, text
from sqlmine.report import overview, pages
from sqlmine.store.result import RulesResult

ROWS = 10


def summary(result: RulesResult) -> str:
    run, rules, bundles, problems = overview.of(result), [], [], []
    table = result.tentative_rules or result.rules
    try:
        rules = table.to_dicts(limit=ROWS)
        bundles = result.bundles.to_dicts(limit=ROWS) if result.bundles else []
    except Error as error:
        # Showing a value should not fail because its connection has closed.
        problems.append(f"The rules cannot be read: {error}")
    ranking = result.ranking
    if result.tentative_rules:
        ranking = "leverage"
        problems.append("These are the strongest pairs. Each is possibly chance.")
    adjusted = [
        name for name in ("size_adjusted_lift", "customer_count") if rules and name in rules[0]
    ]
    measures = list(dict.fromkeys(["support", "confidence", "lift", *adjusted, ranking]))
    return pages.get_template("notebook.html").render(
        run=run,
        notes=result.notes + problems,
        texts=[*result.segment_columns, "if", "then"],
        numbers=["count", *(name.replace("_", " ") for name in measures)],
        rows=[_cells(result, rule, measures) for rule in rules],
        bundles=[_bundle(result, bundle) for bundle in bundles],
        ranking=ranking.replace("_", " "),
        table=table.name,
        is_cut=len(rules) < table.count,
    )


def _bundle(result: RulesResult, bundle: Row) -> str:
    by = result.segment_columns
    where = f"{segment_name(by, map(bundle.get, by))}: " * bool(by)
    return f"{where}{listed(bundle['items'])} ({count(bundle['support_count'], 'transaction')})"


def _cells(result: RulesResult, rule: Row, measures: list[str]) -> tuple[list[str], list[str]]:
    segment = ["NULL" if rule[c] is None else text(rule[c]) for c in result.segment_columns]
    shown = {"support": percent, "confidence": percent}
    return (
        [*segment, listed(rule["antecedent"]), listed(rule["consequent"])],
        [f"{rule['support_count']:,}", *(shown.get(name, number)(rule[name]) for name in measures)],
    )

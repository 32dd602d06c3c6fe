"""Sentences for the reader of a run: what was left out, and why a table is empty."""

from sqlmine.options import FIRST_LOOK, Trait
from sqlmine.store.summary import Summary


def notes_on(run: Summary) -> list[str]:
    options, notes = run.options, list(run.remarks)
    if options["is_first_look"]:
        notes.insert(0, _first_look(run))
    if run.rows_without_transaction:
        notes.append(f"Rows ignored for a NULL transaction: {run.rows_without_transaction:,}.")
    if run.rows_without_item:
        notes.append(f"Rows with no item: {run.rows_without_item:,}.")
    if run.unknown_outcome_rows:
        notes.append(f"Rows left out for an unknown consequent: {run.unknown_outcome_rows:,}.")
    if run.oversized_transactions:
        notes.append(
            f"Transactions left out by max_transaction_size: {run.oversized_transactions:,} "
            f"({run.oversized_rows:,} rows)."
        )
    if run.ungrouped_items:
        notes.append(f"Items with no group in the taxonomy: {run.ungrouped_items:,}.")
    if run.negative_lines:
        notes.append(f"Lines with a negative value, which count: {run.negative_lines:,}.")
    return notes + _why_empty(run)


def _first_look(run: Summary) -> str:
    options = run.options
    if not run.rule_count:
        return "A first look, as no threshold was given."
    return (
        f"A first look, as no threshold was given: up to {options['top']:,} of the best "
        f"rules of at most {options['max_length']} items that are significant at "
        f"{options['significance']}. For all rules, give min_support or min_count."
    )


def _why_empty(run: Summary) -> list[str]:
    options, narrowing = run.options, run.given(Trait.DROPS_RULES)
    highest = run.highest_support or 0
    if not run.transactions:  # Format 1 stored such runs.
        return ["Nothing is frequent: there are no transactions to mine."]
    if run.rule_count or (run.itemset_count and not options["rules"]):
        return []
    if run.segment_columns and not highest:
        return ["No segment was mined: all are smaller than min_transactions."]
    if options["is_first_look"]:
        return [_why_none_passed(run, [name for name in narrowing if name not in FIRST_LOOK])]
    is_any_frequent = any(level.frequent for level in run.levels)
    if run.item_count or (narrowing and (is_any_frequent or options["top"])):
        return [_why_no_rule(run, narrowing)]
    if run.segment_columns:
        return [
            "Nothing is frequent in any segment that was mined: the highest support is "
            f"{highest:.4g}."
        ]
    return [
        f"Nothing is frequent: the highest support is {highest:.4g} "
        f"({round(highest * run.transactions):,} of {run.transactions:,} transactions), "
        f"and the threshold asks for {run.min_count:,}."
    ]


def _why_none_passed(run: Summary, narrowing: list[str]) -> str:
    """This names only options that the user typed."""
    narrowing += [name for name in ("min_confidence", "min_lift") if run.options[name]]
    if run.options["max_length"] == 1:
        return _why_no_rule(run, narrowing)
    if not any(level.frequent for level in run.levels[1:]):
        return f"No two items are together in {run.min_count:,} transactions or more."
    if narrowing:
        return (
            f"No rule both passes the tests and is left by these options: {', '.join(narrowing)}."
        )
    explained = "chance" if run.roles["layout"] == "attributes" else "chance and basket size"
    return f"No rule stands out from {explained} in these {run.transactions:,} transactions."


def _why_no_rule(run: Summary, narrowing: list[str]) -> str:
    if run.options["max_length"] == 1:
        return "A rule needs two items, and max_length is 1."
    if narrowing == ["top_per_item"] and not (
        run.options["min_count"] or run.options["min_support"]
    ):
        return "No pair of items is left: top_per_item keeps only rules with a lift over 1."
    if narrowing:
        return f"No rule is left under these options: {', '.join(narrowing)}, and the thresholds."
    if run.pair_count > run.item_count:
        return "No rule meets the thresholds. Try a lower min_confidence or min_lift."
    return "No two items are frequent together. Try a lower min_support or min_count."

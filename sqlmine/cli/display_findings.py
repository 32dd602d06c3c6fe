"""Bundles and contrasts, as lines that can be pasted into a message."""

from collections.abc import Callable, Hashable, Iterable

from sqlmine.cli.terminal import items, say
from sqlmine.db import Row
from sqlmine.formatting import count, percent, segment_name
from sqlmine.store.result_table import ResultTable

CONTRASTS_READ_PER_LINE = 20
LINE_LETTERS = 90


def first_of_each(rows: Iterable[Row], key: Callable[[Row], Hashable]) -> list[Row]:
    once: dict[Hashable, Row] = {}
    for row in rows:
        once.setdefault(key(row), row)
    return list(once.values())


def segment_of(row: Row, by: list[str]) -> str:
    return segment_name(by, map(row.get, by))


def items_of(rule: Row) -> list[object]:
    return [*rule["antecedent"], *rule["consequent"]]


def show_bundles(bundles: list[Row], rules: list[Row], by: list[str], lines: int) -> None:
    """Each names first the items of the best `rules`, as a long one is cut short."""
    places: dict[object, int] = {}
    for at, rule in enumerate(rules):
        for item in items_of(rule):
            places.setdefault(item, at)
    shown = f"the best {lines:,} of " * (lines < len(bundles))
    say("")
    say(f"Bought together ({shown}{count(len(bundles), 'bundle')})", "bold")
    for number, bundle in enumerate(bundles[:lines], 1):
        names = sorted(bundle["items"], key=lambda item: places.get(item, len(rules)))
        fitting = [n for n in range(2, len(names) + 1) if len(items(names[:n])) <= LINE_LETTERS]
        named = max(fitting, default=2)
        named += named == len(names) - 1  # The last name is hardly longer than "and 1 more".
        more = f" and {len(names) - named:,} more" * (named < len(names))
        where = f"{segment_of(bundle, by)}: " * bool(by)
        held = count(bundle["support_count"], "transaction")
        say(f"{number:2}. {where}{items(names[:named])}{more} ({held})")


def linking(rules: list[Row], bundles: list[Row], by: list[str]) -> list[Row]:
    """The best rule between each two bundles. An item in no bundle stands for itself."""
    homes = {
        (segment_of(bundle, by), item): bundle["items"][0]
        for bundle in bundles
        for item in bundle["items"]
    }

    def linked(rule: Row, names: list[object]) -> frozenset[object]:
        segment = segment_of(rule, by)
        return frozenset((segment, homes.get((segment, item), item)) for item in names)

    links = (r for r in rules if not linked(r, r["antecedent"]) & linked(r, r["consequent"]))
    return first_of_each(links, lambda rule: linked(rule, items_of(rule)))


def show_contrasts(contrasts: ResultTable, by: list[str], lines: int) -> None:
    if not contrasts.count:
        say("No rule differs between the segments by more than chance would explain.", "bold")
        return
    say("Where a segment differs from the others", "bold")
    # A set of items is told of once: by the clearest contrast in which it is stronger, if any.
    rows = contrasts.to_dicts(lines * CONTRASTS_READ_PER_LINE)
    rows.sort(key=lambda row: row["confidence"] < row["other_confidence"])
    once = first_of_each(rows, lambda row: frozenset(items_of(row)))
    for row in sorted(once, key=lambda row: row["p_value"])[:lines]:
        say(
            f"Where {segment_of(row, by)}, {percent(row['confidence'])} of the "
            f"{row['antecedent_count']:,} transactions with {items(row['antecedent'])} also have "
            f"{items(row['consequent'])} (lift {row['lift']:,.2f}). Elsewhere "
            f"{percent(row['other_confidence'])} do (lift {row['other_lift']:,.2f})."
        )

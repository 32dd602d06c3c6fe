"""From rows to each segment's baskets, the slow and obvious way."""

import math
from collections import Counter, defaultdict

from tests import oracle


def baskets_by_segment(rows, options, taxonomy):
    """{segment: [{item: amount}]}. A basket of weight w is there w times."""
    keys, by = options["transaction"], options.get("by") or []
    names = item_names(rows, options, taxonomy)
    baskets, codes, weights = defaultdict(Counter), defaultdict(set), {}
    for row in rows:
        key = [row[column] for column in keys]
        if options.get("time"):
            key.append(visit(row, rows, keys, options["time"], options["session_gap"]))
        if None not in key:
            identity = tuple(row[column] for column in by), tuple(key)
            weights[identity] = row.get(options.get("weight"), 1)
            codes[identity] |= {row["item"]} - {None}
            for name in names.get(row["item"], []):
                baskets[identity][name] += row.get(options.get("value")) or 0
    segments = defaultdict(list)
    for identity, weight in weights.items():
        is_kept = len(codes[identity]) <= (options.get("max_transaction_size") or math.inf)
        segments[identity[0]] += [baskets[identity]] * weight * is_kept
    return segments


def visit(row, rows, keys, time, gap):
    if row[time] is None:
        return None
    own = (other[time] for other in rows if all(other[key] == row[key] for key in keys))
    earlier = sorted(when for when in own if when is not None and when <= row[time])
    return sum(after - before > gap for before, after in zip(earlier, earlier[1:], strict=False))  # noqa: RUF007


def item_names(rows, options, taxonomy):
    """{item: the names that it is mined under}. Labels and groups are unique here."""
    labels = defaultdict(Counter)
    for row in rows:
        if row["item"] is not None:
            labels[row["item"]][row.get(options.get("label"))] += 1
    names = {}
    for code, counts in labels.items():
        known = sorted((-count, label) for label, count in counts.items() if label)
        name = known[0][1] if known else code
        path = {"item": name, **taxonomy.get(code, {})}
        levels = options.get("level") or path
        named = [f"{level}={path[level]}" for level in levels if path.get(level)]
        names[code] = named if taxonomy else [name]
    return names


def tables(rows, options, taxonomy=None):
    """As `oracle.tables`, with each key ending in its segment's values."""
    taxonomy = taxonomy or {}
    families = item_names(rows, options, taxonomy).values()
    kin = {frozenset((a, b)) for names in families for a in names for b in names if a != b}
    result = defaultdict(dict, {kind: {} for kind in ("items", "itemsets", "pairs", "rules")})
    for segment, baskets in baskets_by_segment(rows, options, taxonomy).items():
        is_mined = len(baskets) >= (options.get("min_transactions") or 1)
        if segment:
            result["segments"][segment] = {
                "transactions": len(baskets),
                "min_count": oracle.least_count(len(baskets), options),
                "status": "mined" if is_mined else "skipped",
            }
        mining = options | {"max_transaction_size": None}
        found = oracle.tables(baskets if is_mined else [], kin=kin, **mining)
        for kind, table in found.items():
            result[kind] |= {(*key, *segment): columns for key, columns in table.items()}
    return result

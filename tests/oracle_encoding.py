"""From rows to each segment's baskets, the slow and obvious way."""

import math
from collections import Counter, defaultdict
from itertools import pairwise

from tests import oracle


def baskets_by_segment(rows, options, taxonomy):
    """{segment: [{item: amount}]}. A basket of weight w is there w times."""
    by = options.get("by") or []
    names = item_names(rows, options, taxonomy)
    baskets, codes, weights = defaultdict(Counter), defaultdict(set), {}
    for row in rows:
        key = identity_of(row, rows, options)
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


def identity_of(row, rows, options):
    keys, time = options["transaction"], options.get("time")
    visits = [visit(row, rows, keys, time, options["session_gap"])] if time else []
    return [*(row[column] for column in keys), *visits]


def visit(row, rows, keys, time, gap):
    if row[time] is None:
        return None
    own = (other[time] for other in rows if all(other[key] == row[key] for key in keys))
    earlier = sorted(when for when in own if when is not None and when <= row[time])
    return sum(after - before > gap for before, after in pairwise(earlier))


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
    segments = baskets_by_segment(rows, options, taxonomy)
    least = options.get("min_transactions") or 1
    identified = [row for row in rows if None not in identity_of(row, rows, options)]
    names = {name for names in item_names(identified, options, taxonomy).values() for name in names}
    space = len(names), sum(len(baskets) >= least for baskets in segments.values()) or 1
    for segment, baskets in segments.items():
        is_mined = len(baskets) >= least
        if segment:
            result["segments"][segment] = {
                "transactions": len(baskets),
                "min_count": oracle.least_count(len(baskets), options),
                "status": "mined" if is_mined else "skipped",
            }
        mining = options | {"max_transaction_size": None}
        found = oracle.tables(baskets if is_mined else [], kin=kin, space=space, **mining)
        for kind, table in found.items():
            result[kind] |= {(*key, *segment): columns for key, columns in table.items()}
    return result

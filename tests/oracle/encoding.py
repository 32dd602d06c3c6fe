"""From rows to each segment's baskets, the slow and obvious way."""

import math
from collections import Counter, defaultdict, namedtuple
from fractions import Fraction
from itertools import pairwise

from tests.oracle import adjusted, documented, mining, selection
from tests.oracle.adjusted import Sample

LEVELS = ("item", "shelf", "aisle")
Transaction = namedtuple("Transaction", "segment key basket weight heat sized customer")


def transactions(rows, options, taxonomy):
    """A Transaction for each segment and key. One that is too large has no weight."""
    names, groups = item_names(rows, options, taxonomy), defaultdict(list)
    for row, key in identified(rows, options):
        if None not in key:
            groups[tuple(row[column] for column in options.get("by") or []), key].append(row)
    for (segment, key), lines in groups.items():
        basket = Counter()
        for row in lines:
            for name in names.get(row["item"], []):
                basket[name] += row.get(options.get("value")) or 0
        size = len({row["item"] for row in lines} - {None})
        is_kept = size <= (options.get("max_transaction_size") or math.inf)
        heat = mean(row.get(options.get("context")) for row in lines)
        if "context" in options:
            segment += (band_of(heat, *options["normal_range"]),)
        weight = lines[0].get(options.get("weight"), 1) * is_kept
        finest = next(level for level in LEVELS if level in (options.get("level") or LEVELS))
        sized = {name for name in basket if not taxonomy or name.startswith(f"{finest}=")}
        yield Transaction(
            segment, key, basket, weight, heat, sized, customer_of(lines, key, segment, options)
        )


def customer_of(lines, key, segment, options):
    if "customer" in options:
        return min({row[options["customer"]] for row in lines} - {None}, default=(segment, key))
    return key[:-1] if "time" in options else object()


def sample_of(members, options):
    """A basket of weight w is there w times, for one customer."""
    copies = [each for each in members for _ in range(each.weight)]
    customers = (
        [each.customer for each in copies] if options.keys() & {"customer", "time"} else None
    )
    return Sample([each.basket for each in copies], [each.sized for each in copies], customers)


def mean(numbers):
    known = [Fraction(number) for number in numbers if number is not None]
    return sum(known) / len(known) if known else None


def band_of(heat, low, high):
    if heat is None:
        return "unknown"
    return "below" if heat < low else "above" if heat > high else "normal"


def context_of(members, low, high):
    heat = mean(each.heat for each in members for _ in range(each.weight))
    distance = 0 if heat is None else max(low - heat, 0) - max(heat - high, 0)
    return {"mean": heat, "shift": max(min(Fraction(distance, high - low), 1), -1)}


def baskets_of(members):
    """A basket of weight w is there w times."""
    return [each.basket for each in members for _ in range(each.weight)]


def is_held_out(place):
    """Holdout's scrambled split, which must stay the same from release to release."""
    return pow(place * 1327217885, 2, 2**31 - 1) % 2 == 1


def confirmed(segments, mined, options, kin):
    """{segment: rules} that were found in one half, and pass Holm's procedure in the other."""
    order = sorted(
        (each for members in segments.values() for each in members if each.weight),
        key=lambda each: (each.key, [(value is None, value) for value in each.segment]),
    )
    places = {}
    held = {
        id(each)
        for at, each in enumerate(order, 1)
        if is_held_out(places.setdefault(each.customer, at))
    }
    later = (
        "significance",
        "holdout",
        "prune_redundant",
        "top",
        "rank_by",
        "min_customers",
        "groups",
        "bundles",
        "max_transaction_size",
    )
    exploring = options | dict.fromkeys(later)
    exploring["min_count"] = options.get("min_count") and math.ceil(options["min_count"] / 2)
    tested = []
    for segment in mined:
        first, second = (
            [each for each in segments[segment] if (id(each) in held) == side]
            for side in (False, True)
        )
        sample = sample_of(second, options)
        for sides, rule in mining.tables(baskets_of(first), kin=kin, **exploring)["rules"].items():
            if rule["leverage"] > 0 or not options.get("top"):
                tested.append((sample.weakest_test(*sides), segment, sides))
    passed = defaultdict(set)
    for at, (p, segment, sides) in enumerate(sorted(tested, key=lambda test: test[0])):
        if p > Fraction(options["significance"]) / (len(tested) - at):
            break
        passed[segment].add(sides)
    return passed


def identified(rows, options):
    """(row, its transaction's key)."""
    time, by_key = options.get("time"), defaultdict(list)
    for row in rows:
        by_key[tuple(row[column] for column in options["transaction"])].append(row)
    for key, own in by_key.items():
        for row in own:
            yield row, ((*key, visit(row, own, time, options["session_gap"])) if time else key)


def visit(row, rows, time, gap):
    """How many long pauses come before the row, among those of its visitor."""
    if row[time] is None:
        return None
    known = (other[time] for other in rows if other[time] is not None)
    earlier = sorted(when for when in known if when <= row[time])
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


def groups_of(rows, options, taxonomy):
    """{name: the groups that it lies in, or contains}."""
    groups = defaultdict(set)
    own = item_names(rows, options | {"level": [options["across"]]}, taxonomy)
    for code, names in item_names(rows, options, taxonomy).items():
        for name in names:
            groups[name].update(own[code])
    return groups


def tables(rows, options, taxonomy=None):
    """As `mining.tables`, with each key ending in its segment's values."""
    taxonomy = taxonomy or {}
    options = {name: value for name, value in options.items() if value is not None}
    if not options.keys() & {"min_support", "min_count", "top", "top_per_item"}:
        is_aimed = options.keys() & {*mining.AIMS, "across"} or options.get("max_length") == 1
        options = documented.FIRST_LOOK | {"bundles": not is_aimed} | options | {"min_count": 2}
        found = tables(rows, options | {"is_tentative": False}, taxonomy)
        return found if found["rules"] else tables(rows, options | {"is_tentative": True}, taxonomy)
    if "top_per_item" in options:
        options["max_length"] = 2
    if "across" in options:
        options["groups"] = groups_of(rows, options, taxonomy)
    if "significance" in options:
        options["max_consequent"] = 1
    if "context" in options:
        options["negative"] = True
    families = item_names(rows, options, taxonomy).values()
    kin = {frozenset((a, b)) for names in families for a in names for b in names if a != b}
    segments = defaultdict(list)
    for each in transactions(rows, options, taxonomy):
        segments[each.segment].append(each)
    least = options.get("min_transactions") or 1
    mined = [segment for segment, members in segments.items() if len(baskets_of(members)) >= least]
    small = [each for members in segments.values() for each in members]
    small = [each for each in small if each.weight or not options.get("max_transaction_size")]
    space = len({name for each in small for name in each.basket}), len(mined) or 1
    passed = confirmed(segments, mined, options, kin) if options.get("holdout") else None
    samples = {segment: sample_of(members, options) for segment, members in segments.items()}

    result = defaultdict(dict, {kind: {} for kind in ("items", "itemsets", "pairs", "rules")})
    for segment, members in segments.items():
        baskets, own = baskets_of(members), options | {"max_transaction_size": None}
        band = context_of(members, *options["normal_range"]) if "context" in options else {}
        own["sample"] = samples[segment]
        own |= band | ({} if passed is None else {"passed": passed[segment]})
        if segment:
            result["segments"][segment] = {
                "transactions": len(baskets),
                "min_count": mining.searched_count(len(baskets), own),
                "status": "mined" if segment in mined else "skipped",
                **(band and {"context_value": band["mean"], "delta": abs(band["shift"])}),
            }
        found = mining.tables(baskets * (segment in mined), kin=kin, space=space, **own)
        for kind, table in found.items():
            result[kind] |= {(*key, *segment): columns for key, columns in table.items()}
    if options.get("compare"):
        rate = options.get("significance", 0.05)
        rules = {key[:2] for key in result["rules"]}
        result["contrasts"] = adjusted.contrasts(
            samples, mined, rules, lambda size: selection.layer(size, space, rate) / size
        )
    return result

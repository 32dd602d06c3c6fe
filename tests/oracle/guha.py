"""GUHA by brute force: every conjunction of literals, counted row by row."""

import math
from fractions import Fraction
from itertools import combinations, product

from scipy.stats import chi2

from tests.oracle.measures import fisher, ratio


def category_sets(categories, way):
    kind, _, sizes = way.partition(":")
    least, _, most = sizes.rpartition("-")
    count = len(categories)
    for size in range(int(least or 1), min(int(most or 1), count) + 1):
        runs = [(categories * 2)[start : start + size] for start in range(count)]
        inside = runs[: count - size + 1]
        yield from {
            "single": inside,
            "subset": combinations(categories, size),
            "interval": inside,
            "cyclic": runs if size < count else inside,
            "left_cut": inside[:1],
            "right_cut": inside[-1:],
        }[kind]


def literals(rows, column, options):
    """{wording: the numbers of the rows in which it is true}."""
    known = {at: row[column] for at, row in enumerate(rows) if row[column] is not None}
    categories = options.get("order", {}).get(column) or sorted({*known.values()})
    found = {}
    for chosen in category_sets(categories, options.get("literals", {}).get(column, "single")):
        wording = f"{column}({', '.join(map(str, chosen))})"
        found[wording] = {at for at, value in known.items() if value in chosen}
        if column in options.get("negate", ()):
            found[f"NOT {wording}"] = known.keys() - found[wording]
    return found


def cedents(rows, cedent, options):
    """(columns, wordings, rows) for each conjunction."""
    columns = options.get(cedent, [])
    least = options.get(f"min_{cedent}", int(cedent != "condition"))
    for length in range(least, options.get(f"max_{cedent}", len(columns)) + 1):
        for used in combinations(columns, length):
            for picks in product(*(literals(rows, column, options).items() for column in used)):
                held = set(range(len(rows))).intersection(*(true for _, true in picks))
                yield used, tuple(wording for wording, _ in picks), held


def judge(a, b, c, d, quantifier, p=0, alpha=0, **_):
    """The quantifier's value, and whether it holds."""
    n, r, k, p = a + b + c + d, a + b, a + c, Fraction(str(p))
    if quantifier == "lower_critical_implication":
        value = sum(math.comb(r, x) * p**x * (1 - p) ** (r - x) for x in range(a, r + 1))
        return value, value <= Fraction(str(alpha))
    if quantifier == "fisher":
        return fisher(a, r, k, n), a * d > b * c and fisher(a, r, k, n) <= Fraction(str(alpha))
    if quantifier == "chi_squared":
        value = ratio(n * (a * d - b * c) ** 2, r * k * (c + d) * (b + d))
        return value, a * d > b * c and value >= chi2.ppf(1 - alpha, 1)
    value = {
        "founded_implication": Fraction(a, r),
        "double_implication": Fraction(a, a + b + c),
        "equivalence": Fraction(a + d, n),
        "above_average": Fraction(a * n, r * k) - 1,
        "below_average": 1 - Fraction(a * n, r * k),
    }[quantifier]
    return value, value >= p


def hypotheses(rows, **options):
    """{(antecedent, succedent, condition): (a, b, c, d, value)}."""
    found = {}
    sides = (
        list(cedents(rows, name, options)) for name in ("antecedent", "succedent", "condition")
    )
    for picks in product(*sides):
        columns, wordings, (left, right, among) = zip(*picks, strict=True)
        used = [column for each in columns for column in each]
        cells = [len(among & part) for part in (left & right, left - right, right - left)]
        if len(used) == len(set(used)) and cells[0] >= options["base"]:
            cells.append(len(among) - sum(cells))
            value, holds = judge(*cells, **options)
            if holds:
                found[wordings] = (*cells, value)
    return found

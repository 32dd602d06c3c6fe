"""Each measure as the literature writes it, in exact fractions wherever it has no root or log."""

import math
from fractions import Fraction
from functools import cache


def ratio(numerator, denominator):
    if denominator:
        return Fraction(numerator) / Fraction(denominator)
    return math.inf if numerator else None


@cache
def fisher(a, r, k, n):
    tail = sum(math.comb(r, x) * math.comb(n - r, k - x) for x in range(a, min(r, k) + 1))
    return Fraction(tail, math.comb(n, k))


def standard(a, r, k, n, top):
    observed = Fraction(n - r - k + 2 * a, n)
    expected = Fraction(r * k + (n - r) * (n - k), n * n)
    return {
        "support_count": a,
        "antecedent_count": r,
        "consequent_count": k,
        "support": Fraction(a, n),
        "confidence": Fraction(a, r),
        "lift": Fraction(a * n, r * k),
        "leverage": Fraction(a, n) - Fraction(r * k, n * n),
        "conviction": ratio(1 - Fraction(k, n), 1 - Fraction(a, r)),
        "all_confidence": Fraction(a, top),
        "collective_strength": ratio(observed * (1 - expected), expected * (1 - observed)),
    }


def entropy(*counts):
    return -sum(count / sum(counts) * math.log(count / sum(counts)) for count in counts if count)


def optional(a, r, k, n):
    b, c, d, s, l = r - a, k - a, n - r - k + a, n - r, n - k  # noqa: E741
    conf, q = Fraction(a, r), Fraction(k, n)
    o, e = Fraction(a + d, n), Fraction(r * k + s * l, n * n)
    information = entropy(r, s) + entropy(k, l) - entropy(a, b, c, d) if s and l else 0
    impurity = s and Fraction(a * a + b * b, n * r) + Fraction(c * c + d * d, n * s)
    return {
        "coverage": Fraction(r, n),
        "cosine": a / math.sqrt(r * k),
        "jaccard": Fraction(a, a + b + c),
        "laplace": Fraction(a + 1, r + 2),
        "certainty": ratio(conf - q, 1 - q),
        "added_value": conf - q,
        "kulczynski": (conf + Fraction(a, k)) / 2,
        "imbalance": Fraction(abs(r - k), r + k - a),
        "phi": ratio(a * d - b * c, math.sqrt(r * s * k * l)),
        "odds_ratio": ratio(a * d, b * c),
        "yules_q": ratio(a * d - b * c, a * d + b * c),
        "yules_y": ratio(math.sqrt(a * d) - math.sqrt(b * c), math.sqrt(a * d) + math.sqrt(b * c)),
        "kappa": ratio(o - e, 1 - e),
        "goodman_kruskal_lambda": ratio(max(a, b) + max(c, d) - max(k, l), n - max(k, l)),
        "mutual_information": ratio(information, min(entropy(r, s), entropy(k, l))),
        "j_measure": sum(x / n * math.log(x * n / (r * y)) for x, y in [(a, k), (b, l)] if x),
        "gini": impurity - Fraction(k * k + l * l, n * n) if s else None,
        "klosgen": math.sqrt(a / n) * (conf - q),
        "chi_squared": ratio(n * (a * d - b * c) ** 2, r * s * k * l),
        "p_value": fisher(a, r, k, n),
        "log_p_value": math.log(fisher(a, r, k, n)),
    }


def itemset_strength(baskets, itemset):
    """Aggarwal and Yu's collective strength."""
    if len(itemset) == 1:
        return None
    shares = [Fraction(sum(item in basket for basket in baskets), len(baskets)) for item in itemset]
    broken = Fraction(
        sum(0 < len(basket & {*itemset}) < len(itemset) for basket in baskets), len(baskets)
    )
    expected = 1 - math.prod(shares) - math.prod(1 - share for share in shares)
    return ratio((1 - broken) * expected, (1 - expected) * broken)

"""The tests that allow for basket size and repeat orders, from their definitions."""

import math
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

from scipy.optimize import minimize_scalar
from scipy.stats import binom, norm

from tests.oracle.measures import fisher


def band_of(size):
    return math.inf if size is None else math.floor(math.log(max(size, 1), 1.3))


def binomial(successes, trials, chance):
    """The upper tail. No more successes than expected are no finding at all."""
    if successes <= trials * chance:
        return 1
    return binom.sf(successes - 1, trials, float(chance))


class Sample:
    """Baskets, each with the items that make its size (None among attributes) and its customer."""

    def __init__(self, baskets, sized=None, customers=None):
        self.baskets = [{*basket} - {None} for basket in baskets]
        self.sized = self.baskets if sized is None else sized
        self.bands = [band_of(None if items is None else len(items)) for items in self.sized]
        self.customers = customers or range(len(self.baskets))
        self.holders = cache(self._holders)

    def _holders(self, items):
        return {at for at, basket in enumerate(self.baskets) if basket >= {*items}}

    def without(self, places):
        kept = [at for at in range(len(self.baskets)) if at not in places]
        return Sample(
            *([each[at] for at in kept] for each in (self.baskets, self.sized, self.customers))
        )

    def count(self, items):
        return len(self.holders(items))

    def shares(self, items):
        return Counter(self.customers[at] for at in self.holders(items)).values()

    def squares(self, items):
        return sum(share * share for share in self.shares(items))

    def design_effect(self, items):
        return Fraction(self.squares(items), self.count(items) or 1) or 1

    def margins(self, left, right, given=()):
        """{band: (r, k, n)}, for the bands in which the sides could meet."""
        r, k, n = (
            Counter(self.bands[at] for at in self.holders(items))
            for items in (left, given + right, given)
        )
        least = band_of(len(left + right))
        return {band: (r[band], k[band], n[band]) for band in r if band >= least and k[band]}

    def expected(self, left, right, given=()):
        return sum(Fraction(r * k, n) for r, k, n in self.margins(left, right, given).values())

    def least_expected(self, left, right):
        return sum(
            Fraction(r * k, n) * self.room(band, len(left))
            for band, (r, k, n) in self.margins(left, right).items()
        )

    def room(self, band, items):
        if band == math.inf:
            return 1
        own = [each for each, at in zip(self.sized, self.bands, strict=True) if at == band]
        supports = [
            Fraction(n, len(own)) for n in Counter(i for each in own for i in each).values()
        ]
        return max(1 - items / Fraction(max(sum(p * (1 - p) for p in supports), 1)), 0)

    def p_value(self, left, right, given=(), design_effect=None):
        """The larger of the plain test's and the adjusted one's."""
        a, margins = self.count(left + right), [*self.margins(left, right, given).values()]
        plain = positive_fisher(a, self.count(left), self.count(given + right), self.count(given))
        effect = design_effect or self.design_effect(left + right)
        trials = sum(min(r, k) for r, k, _ in margins)
        if not margins:
            return plain
        if len(margins) == 1 and effect == 1:
            return max(plain, positive_fisher(min(a, trials), *margins[0]))
        draws, mean = math.ceil(trials / effect), self.expected(left, right, given) / effect
        return max(plain, binomial(math.floor(min(a, trials) / effect), draws, mean / draws))

    def weakest_test(self, left, right):
        """The highest p-value among the tests of a productive rule."""
        rests = {(), *combinations(left, len(left) - 1)}
        return max(self.p_value(left, right, rest) for rest in rests)

    def negative_p_value(self, left, right):
        met, r, n = self.count(left + right), self.count(left), self.count(())
        effect = min(self.design_effect(left), self.design_effect(right))
        plain = fisher(r - met, r, n - self.count(right), n)
        if math.inf in self.bands and isinstance(self.customers, range):
            return plain
        trials = sum(min(r, k) for r, k, _ in self.margins(left, right).values())
        draws, mean = max(math.ceil(trials / effect), 1), self.least_expected(left, right) / effect
        return max(plain, binomial(draws - math.ceil(met / effect), draws, 1 - mean / draws))


def positive_fisher(a, r, k, n):
    return fisher(a, r, k, n) if a * n > r * k else 1


def contrast(own, others, left, right):
    """The columns of `_contrasts` for one segment against the others, or None."""
    sides, columns = [Pooled([own], left, right), Pooled(others, left, right)], {}
    if not all(side.spread for side in sides):
        return None
    for prefix, side in zip(["", "other_"], sides, strict=True):
        columns |= {
            f"{prefix}support_count": side.a,
            f"{prefix}antecedent_count": side.r,
            f"{prefix}confidence": Fraction(side.a, side.r),
            f"{prefix}lift": Fraction(side.a * side.n, side.r * side.k),
        }
    high, low = sides if columns["confidence"] > columns["other_confidence"] else sides[::-1]
    effect = max(high.design_effect, low.design_effect, 1)
    fit = minimize_scalar(
        lambda x: high.score(math.exp(x)) + low.score(math.exp(x)),
        bounds=(-40, 40),
        options={"xatol": 1e-10},
    )
    chi_squared = fit.fun / effect
    if high.agreeing * low.crossing <= low.agreeing * high.crossing or chi_squared <= 1:
        return None
    a, b = math.floor(high.a / effect), math.ceil((high.r - high.a) / effect)
    c, d = math.ceil(low.a / effect), math.floor((low.r - low.a) / effect)
    draws = math.ceil(high.trials / effect)
    tests = [
        norm.pdf(math.sqrt(chi_squared)) / math.sqrt(chi_squared),
        positive_fisher(a, a + b, a + c, a + b + c + d),
        binomial(min(a, draws), draws, high.expected / effect / draws),
    ]
    return columns | {"p_value": 2 * max(tests)}


class Pooled:
    """A rule in some segments, as a two-by-two table for each segment and band."""

    def __init__(self, samples, left, right):
        self.a, self.r, self.k, self.n = (
            sum(each.count(items) for each in samples) for items in (left + right, left, right, ())
        )
        self.design_effect = Fraction(
            sum(each.squares(left + right) for each in samples), self.a or 1
        )
        self.expected = self.trials = self.agreeing = self.crossing = self.spread = 0
        for each in samples:
            met = Counter(each.bands[at] for at in each.holders(left + right))
            for band, (r, k, n) in each.margins(left, right).items():
                a, b, c, d = met[band], r - met[band], k - met[band], n - r - k + met[band]
                self.expected += Fraction(r * k, n)
                self.trials += min(r, k)
                self.agreeing += Fraction(a * d, n)
                self.crossing += Fraction(b * c, n)
                self.spread += Fraction(a * d * (b + c + 1) + b * c * (a + d + 1), n * n)

    def score(self, odds_ratio):
        return (self.agreeing - odds_ratio * self.crossing) ** 2 / (odds_ratio * self.spread)


def contrasts(samples, mined, rules, level):
    """{(left, right, *segment): columns}. `level` gives the critical value for a size of rule."""
    passed, places = {}, defaultdict(set)
    for left, right in rules:
        for segment in mined if len(right) == 1 else ():
            others = [sample for key, sample in samples.items() if key != segment]
            row = contrast(samples[segment], others, left, right)
            if row and row["p_value"] <= level(len(left) + 1):
                passed[left, right, segment] = row
                places[segment, row["confidence"] > row["other_confidence"]].add(
                    frozenset(left + right)
                )
    return {
        (left, right, *segment): row
        for (left, right, segment), row in passed.items()
        if not any(
            frozenset(left + right) - {item}
            in places[segment, row["confidence"] > row["other_confidence"]]
            for item in left + right
        )
    }

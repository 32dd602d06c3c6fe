"""The right answers, by brute force and exact fractions. Short enough to trust by reading."""

import math
from copy import copy
from fractions import Fraction
from functools import cache
from itertools import combinations

from tests.oracle import documented, grouping, measures, selection
from tests.oracle.adjusted import Sample
from tests.oracle.selection import fits, minus, subsets, union

AIMS = {"antecedent", "consequent", "require"}
SIZED = ("excess_count", "size_adjusted_lift")


def frequent_itemsets(baskets, min_count, max_length=None, kin=()):
    """{sorted items: count}, by trying every later item on the end of every frequent itemset."""
    found = {}

    def extend(prefix, holders):
        for item in sorted(set().union(*holders)):
            if prefix and item <= prefix[-1]:
                continue
            held = [basket for basket in holders if item in basket]
            has_kin = any(frozenset((other, item)) in kin for other in prefix)
            if len(held) >= min_count and not has_kin:
                found[itemset := (*prefix, item)] = len(held)
                if len(itemset) != max_length:
                    extend(itemset, held)

    extend((), [set(basket) for basket in baskets])
    return found


def least_count(n, options):
    share = Fraction(str(options.get("min_support") or 0))
    return max(options.get("min_count") or 1, math.ceil(share * n))


def least_adjusted(n, options):
    return max(options.get("min_count") or 0, Fraction(str(options.get("min_support") or 0)) * n)


def searched_count(n, options):
    """Under a low context, a rule may have a lower count than the threshold."""
    boosted = least_adjusted(n, options) / (1 + max(options.get("shift", 0), 0))
    return max(math.ceil(boosted), 1)


def tables(baskets, kin=(), space=None, known=(), **options):
    """Each result table as {key: other columns}, for the options of `sqlmine.mine`.

    With `value`, a basket is {item: amount}. `space` is the number of items and of segments.
    Under `context`, `shift` and `mean` describe the band. `passed` holds holdout's rules.
    `sample` has the baskets' sizes and customers. A first look with no rule `is_tentative`.
    """
    return Oracle(baskets, kin, space, known, options).tables()


class Oracle:
    def __init__(self, baskets, kin, space, known, options):
        self.options = {name: value for name, value in options.items() if value is not None}
        self.amounts, self.known = baskets, known
        baskets = [set(basket) - {None} for basket in baskets]
        baskets = [basket for basket in baskets if len(basket) <= self.most("max_transaction_size")]
        self.sample = self.options.get("sample") or Sample(baskets)
        self.space = space or (len(set().union(*baskets)), 1)
        excluded = self.options.get("exclude", [])
        self.baskets = [{item for item in basket if not fits(item, excluded)} for basket in baskets]
        self.n, self.kind = len(baskets), self.options.get("itemsets", "all")
        self.min_count = least_count(self.n, options)
        searched = searched_count(self.n, self.options)
        longest = None if self.kind in ("closed", "maximal") else options.get("max_length")
        self.counts = {(): self.n} | frequent_itemsets(self.baskets, searched, longest, kin)
        self.count = cache(lambda items: self.counts.get(items) or self.recount(items))

    def recount(self, items):
        return sum(basket >= {*items} for basket in self.baskets)

    def most(self, name):
        return self.options.get(name, math.inf)

    def least(self, name):
        return Fraction(str(self.options.get(name, 0)))

    def tables(self):
        listed = self.listed()
        rules = self.rules(listed) if self.options.get("rules", True) else {}
        tentative = self.tentative(listed) if self.options.get("is_tentative") else {}
        listed = [items for items in listed if self.holds_required(items)]
        small = [
            items for items in self.counts if 1 <= len(items) <= min(2, self.most("max_length"))
        ]
        is_narrowed = self.kind == "all" and self.options.keys() & documented.NARROWING
        if "top_per_item" in self.options and not is_narrowed:
            small = listed = [
                *(items for items in small if len(items) == 1),
                *{union(*sides) for sides in rules},
            ]
        if is_narrowed:
            if self.options.get("rules", True):
                listed = {items for sides in rules | tentative for items in (*sides, union(*sides))}
                if "is_tentative" in self.options and not self.options.keys() & AIMS:
                    listed |= {items for items in self.counts if len(items) == 1}
            small = {
                part for items in listed for size in (1, 2) for part in combinations(items, size)
            }
        result = {
            "items": {items: self.support(items) for items in small if len(items) == 1},
            "itemsets": {(items,): self.itemset(items) for items in listed},
            "pairs": {
                (a, b): {"support_count": self.count(items)}
                for items in small
                for a, b in [(items[0], items[-1]), (items[-1], items[0])]
            },
            "rules": rules,
        }
        if self.options.get("bundles"):
            result["bundles"] = self.bundles()
        if "is_tentative" in self.options:
            result["tentative_rules"] = tentative
        if self.options.get("negative"):
            result["negative_rules"] = self.negative()
        return result

    def bundles(self):
        sized = set().union(*self.sample.sized)
        pairs = [items for items in self.counts if len(items) == 2 and sized >= {*items}]
        if not pairs or self.most("max_length") < 2:
            return {}
        level = selection.layer(2, self.space, self.options.get("significance", 0.05)) / 2
        return grouping.bundles(self.sample, pairs, level)

    def tentative(self, listed):
        untested = copy(self)
        untested.options = self.options | {"top": 100, "rank_by": "leverage", "is_sized": True}
        del untested.options["significance"]
        return untested.rules([items for items in listed if len(items) == 2])

    def listed(self):
        if self.kind == "self_sufficient":
            generators = selection.condensed(self.counts, "generators")
            return selection.self_sufficient(
                self.sample, generators, self.space, self.options["significance"]
            )
        listed = selection.condensed(self.counts, self.kind)
        return [items for items in listed if len(items) <= self.most("max_length")]

    def support(self, items):
        return {"support_count": self.count(items), "support": Fraction(self.count(items), self.n)}

    def top_count(self, items):
        return max(self.count((item,)) for item in items)

    def itemset(self, items):
        columns = {"size": len(items), **self.support(items)}
        columns["all_confidence"] = Fraction(self.count(items), self.top_count(items))
        if self.options.get("measures"):
            columns["collective_strength"] = measures.itemset_strength(self.baskets, items)
        return columns

    def holds_required(self, items):
        return any(fits(item, self.options.get("require", "*")) for item in items)

    def is_allowed(self, left, right):
        sides = {"antecedent": left, "consequent": right}
        groups = [
            {g for item in side for g in self.options.get("groups", {}).get(item, ())}
            for side in (left, right)
        ]
        return (
            not groups[0] & groups[1]
            and self.holds_required(left + right)
            and all(
                len(items) <= self.most(f"max_{side}")
                and all(fits(item, self.options.get(side, "*")) for item in items)
                for side, items in sides.items()
            )
        )

    def confidence(self, left, right):
        return Fraction(self.count(union(left, right)), self.count(left))

    def rules(self, listed):
        splits = [(left, whole) for whole in listed for left in subsets(whole, 1)]
        splits = selection.basis(self.counts, listed) if self.kind == "closed" else splits
        sides = [(left, minus(whole, left)) for left, whole in splits]
        rules = {
            each: self.rule(*each)
            for each in sides
            if self.is_allowed(*each) and self.is_kept(*each)
        }
        if top := self.options.get("top"):
            return selection.best(rules, top, self.options.get("rank_by", "leverage"))
        if top := self.options.get("top_per_item"):
            return grouping.best_per_item(
                rules, top, self.options.get("rank_by", "smoothed_confidence")
            )
        return rules

    def is_kept(self, left, right):
        own = self.confidence(left, right)
        rivals = [part for part in [*subsets(left), left] if (part, right) in self.known]
        rivals += subsets(left) if self.options.get("prune_redundant") else []
        return (
            own >= self.least("min_confidence")
            and own / self.confidence((), right) >= self.least("min_lift")
            and all(own > self.confidence(part, right) for part in rivals)
            and len(self.sample.shares(left + right)) >= self.least("min_customers")
            and self.is_productive(left, right)
            and self.adjusted(self.count(union(left, right)), +1) is not None
        )

    def adjusted(self, count, sign):
        """The columns that a context adds, or None if the adjusted support is too low."""
        if "shift" not in self.options:
            return {}
        count *= 1 + sign * self.options["shift"]
        columns = {"context_value": self.options.get("mean"), "adjusted_support": count / self.n}
        return columns if count >= least_adjusted(self.n, self.options) else None

    def is_productive(self, left, right):
        if "significance" not in self.options:
            return True
        if "passed" in self.options:
            return (left, right) in self.options["passed"]
        size = len(left) + 1
        level = selection.layer(size, self.space, self.options["significance"]) / size
        return len(right) == 1 and self.sample.weakest_test(left, right) <= level

    def rule(self, left, right):
        whole = union(left, right)
        counts = self.count(whole), self.count(left), self.count(right), self.n
        rule = measures.standard(*counts, self.top_count(whole)) | self.adjusted(counts[0], +1)
        if self.options.get("value"):
            holders = [basket for basket in self.amounts if basket.keys() >= {*whole}]
            for name, side in [("antecedent_value", left), ("consequent_value", right)]:
                rule[name] = sum(basket[item] for basket in holders for item in side)
            rule["incremental_value"] = Fraction(rule["consequent_value"]) * (1 - 1 / rule["lift"])
        if self.options.get("measures"):
            simpler = max(self.confidence(part, right) for part in subsets(left))
            rule |= measures.optional(*counts) | {"improvement": rule["confidence"] - simpler}
        if (
            self.options.keys() & {"significance", "is_sized"}
            or self.options.get("rank_by") in SIZED
        ):
            expected = round(Fraction(self.sample.expected(left, right)), 9)
            rule["excess_count"] = counts[0] - expected
            rule["size_adjusted_lift"] = measures.ratio(counts[0], expected)
        if self.options.keys() & {"customer", "session_gap"}:
            rule["customer_count"] = len(self.sample.shares(whole))
        if "top_per_item" in self.options:
            rule["smoothed_confidence"] = grouping.smoothed_confidence(self.sample, left, right)
        return rule

    def negative(self):
        longest = min(self.options.get("max_antecedent", 1), self.most("max_length") - 1)
        level = (
            self.space[0] > 1
            and selection.layer(2, self.space, self.options.get("significance", 1)) / 2
        )
        rules = {}
        for left in (items for items in self.counts if 1 <= len(items) <= longest):
            for right in (y for y in self.counts if len(y) == 1 and y[0] not in left):
                met, r = self.count(union(left, right)), self.count(left)
                absent = self.n - self.count(right)
                expected = Fraction(r * self.count(right), self.n)
                counts = r - met, r, absent, self.n
                if not (
                    expected >= self.min_count and met < expected and self.is_allowed(left, right)
                ):
                    continue
                is_chance = (
                    "significance" in self.options
                    and self.sample.negative_p_value(left, right) > level
                )
                adjusted = self.adjusted(r - met, -1)
                is_weak = Fraction(r - met, r) < self.least("min_confidence") or adjusted is None
                if not (is_weak or is_chance):
                    rule = measures.standard(*counts, max(self.top_count(left), absent)) | adjusted
                    rule |= {"together_count": met, "expected_count": expected}
                    rules[left, right] = rule | (
                        measures.optional(*counts) if self.options.get("measures") else {}
                    )
        return rules

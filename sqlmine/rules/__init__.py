"""Derives rules from the itemsets, and then narrows them down."""

from dataclasses import dataclass, replace

from sqlmine import measures, significance
from sqlmine.constraints import Constraints
from sqlmine.options import Options
from sqlmine.rules.filters import Rules, simplest_fraction
from sqlmine.rules.redundancy import Known, compare_with_simpler
from sqlmine.rules.splitting import split
from sqlmine.rules.value import with_values
from sqlmine.search import Found
from sqlmine.workspace import Table, Workspace

__all__ = ["RuleMaker", "Rules"]


@dataclass(frozen=True)
class RuleMaker:
    work: Workspace
    options: Options
    constraints: Constraints | None = None
    levels: significance.Levels | None = None
    """For the layered test."""
    known: Known | None = None

    def confident(self, found: Found, floors: Table | None = None) -> Rules:
        """The rules that meet the thresholds and constraints, not yet in one table."""
        options, constraints = self.options, self.constraints
        widest_side = found.longest - 1 if options.rules else 0
        rules = Rules(
            tables=[],
            max_antecedent=min(options.max_antecedent or widest_side, widest_side),
            max_consequent=min(options.max_consequent or widest_side, widest_side),
            min_lift=simplest_fraction(options.min_lift) if options.min_lift else None,
            only_positive=bool(options.top),
            floors=floors,
            listed=constraints.itemsets_in("require", found, found.listed)
            if constraints
            else found.listed,
            antecedents=constraints.itemsets_in("antecedent", found) if constraints else None,
            consequents=constraints.itemsets_in("consequent", found) if constraints else None,
        )
        tables = [found.basis] if found.basis else split(self.work, found, options, rules)
        return replace(rules, tables=tables)

    def chosen(self, found: Found, rules: Table) -> Table:
        """Those that are significant, not redundant, not known, and among the best."""
        work, options = self.work, self.options
        rules = self.in_context(found, rules, "+")
        if self.levels:
            rules = significance.layered(work, found, rules, self.levels)
        if options.prune_redundant or self.known:
            rules = self._compared(found, rules)
        if options.top:
            rules = self._measured(found, rules, {options.ranking})
            values = {"top": options.top, "rank_by": options.ranking, "itemsets": found.itemsets}
            rules = work.create("top", "best/top", rules=rules, **values)
        return rules

    def in_context(self, found: Found, rules: Table, sign: str) -> Table:
        """A low context raises the support of positive rules, and a high one that of negative."""
        if not self.options.context:
            return rules
        values = {"rules": rules, "segments": found.encoded.segments, "sign": sign}
        return self.work.create("adjusted", "context/adjusted", **values)

    def finished(self, found: Found, chosen: Table | None = None) -> Rules:
        """The rules to publish, with all that their measures need."""
        options = self.options
        if not chosen:
            rules = self.confident(found)
            if not (options.narrows_rules or options.extra_measures):
                return rules
            chosen = self.chosen(found, rules.stored(self.work, found))
        wanted = {_stage(name) for name in options.extra_measures}
        done = {_stage(options.ranking)} if options.top else set()
        return Rules([self._measured(found, chosen, wanted - done)], is_final=True)

    def _measured(self, found: Found, rules: Table, names: set[str]) -> Table:
        stages, options = set(map(_stage, names)), self.options
        if "improvement" in stages and not (options.prune_redundant or self.known):
            rules = self._compared(found, rules)
        if "p_value" in stages:
            rules = significance.with_fisher(self.work, rules)
        if "consequent_value" in stages:
            rules = with_values(self.work, found, rules)
        return rules

    def _compared(self, found: Found, rules: Table) -> Table:
        longest = min(found.longest - 1, self.options.max_antecedent or found.longest)
        prunes = self.options.prune_redundant
        return compare_with_simpler(
            self.work, found, rules, longest, prunes=prunes, known=self.known
        )


def _stage(measure: str) -> str:
    """Measures that come from the same work go by one name."""
    if measure in measures.catalogue("valued"):
        return "consequent_value"
    return "p_value" if measure in measures.P_VALUES else measure

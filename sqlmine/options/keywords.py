"""Each option's type and meaning, as an editor shows them. Flags and docs follow from here.

groups.py says how each is checked, and what it implies.
"""

import ast
from collections.abc import Collection, Mapping
from datetime import timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, TypedDict

Names = str | Collection[str]
Items = str | float | Collection[Any]
PerColumn = int | str | Collection[Any] | Mapping[str, Any]


class SourceKeywords(TypedDict, total=False):
    layout: Literal["long", "basket", "list", "onehot", "attributes"] | None
    """How the source holds transactions. It is inferred where only one reading makes sense."""
    transaction: Names | None
    """The columns that identify a transaction."""
    item: str | None
    """The column that holds the item, or the list of items."""
    separator: str | None
    """The character between the values of a text file."""
    where: str | None
    """A SQL filter on the source's rows."""
    time: str | None
    """The column that says when each event happened."""
    session_gap: str | float | timedelta | None
    """A longer pause than this, such as 30m, starts a new transaction."""
    weight: str | None
    """A column or expression: the whole number of times that a transaction counts."""
    customer: str | None
    """The column that says whose transaction it is. Under session_gap, the visitor by default."""


class CompileKeywords(SourceKeywords, total=False):
    into: str | None
    """Prefix of the result tables, with an optional schema."""
    label: str | None
    """A column of names to show for coded items."""
    max_transaction_size: int | None
    """Leave out transactions with more distinct items than this."""
    by: Names | None
    """Columns whose values are each mined on their own."""
    value: str | None
    """A column or expression: a line's amount, to total per rule."""
    min_support: float | None
    """The least share of transactions that hold an itemset, in (0, 1]."""
    min_count: int | None
    """The least number of transactions that hold an itemset."""
    min_transactions: int | None
    """Skip segments with fewer transactions."""
    max_length: int | None
    """The most items in an itemset, and so in a rule."""
    algorithm: Literal["auto", "apriori", "eclat", "fpgrowth", "nodeset"] | None
    """How to count. The choice never changes the result."""
    rules: bool | None
    """Derive rules. Without them a run stops after the itemsets."""
    min_confidence: float | None
    """The least confidence of a rule, in [0, 1]."""
    min_lift: float | None
    """The least lift of a rule."""
    min_customers: int | None
    """The least number of different customers for whom a rule holds."""
    max_antecedent: int | None
    """The most items on the left of a rule."""
    max_consequent: int | None
    """The most items on the right of a rule."""
    measures: Names | None
    """More measure columns, by name, or all."""
    prune_redundant: bool | None
    """Drop rules that a simpler rule matches."""


class MineKeywords(CompileKeywords, total=False):
    columns: Names | None
    """In a wide layout, the columns to mine."""
    ignore: Names | None
    """In a wide layout, the columns to skip."""
    bins: PerColumn | None
    """How attributes' numbers are binned: 5, width:5, age=18,65 or zip=none."""
    taxonomy: Any
    """A table of items and their groups, finest first."""
    level: Names | None
    """The taxonomy's columns to mine at, if not all."""
    context: str | None
    """A numeric column, such as temperature, by which support is adjusted."""
    normal_range: str | tuple[float, float] | None
    """The context's usual range: 10,25."""
    itemsets: Literal["all", "closed", "maximal", "generators", "self_sufficient"] | None
    """The itemsets to list, and to make rules from."""
    max_results: int | None
    """Fail rather than produce more itemsets, or more rules."""
    antecedent: Items | None
    """The items allowed on the left. * is a wildcard."""
    consequent: Items | None
    """The items allowed on the right, such as Survived=*."""
    require: Items | None
    """Every rule holds at least one of these items."""
    exclude: Items | None
    """No rule holds any of these items."""
    top: int | None
    """Only the best N rules of positive leverage, in each segment."""
    top_per_item: int | None
    """For each item, its best N rules of one item on each side. It needs no threshold."""
    rank_by: str | None
    """The measure that top or top_per_item goes by, if not its usual one."""
    across: str | None
    """A column of the taxonomy: only rules whose two sides share no group in it."""
    significance: float | None
    """Only productive rules, at this family-wise error rate, such as 0.05."""
    holdout: bool | None
    """Test significance on half of the transactions, after mining the others."""
    known: Any
    """Rules to leave out, with those that add nothing to them."""
    negative: bool | None
    """Also find rules X => NOT y."""
    compare: bool | None
    """Also find the rules that are stronger or weaker in one segment than in the others."""
    bundles: bool | None
    """Also group the items that are bought together. A first look at baskets does."""


class ScoringKeywords(SourceKeywords, total=False):
    top: int | None
    """How many items to offer each basket: 5 by default, and with None all."""
    rank_by: str | None
    """The measure by which a rule scores an item: confidence, or a top_per_item run's own."""
    fallback: Literal["popular"] | None
    """Fill the places that the rules leave with best sellers."""


class FindKeywords(TypedDict, total=False):
    item: Items | None
    """Items that the rule holds on either side. * is a wildcard."""
    antecedent: Items | None
    """Items that it holds on the left."""
    consequent: Items | None
    """Items that it holds on the right."""
    min_support: float | None
    """The least support."""
    min_confidence: float | None
    """The least confidence."""
    min_lift: float | None
    """The least lift."""
    where: str | None
    """A SQL filter on the rule table's columns."""
    sort: str | None
    """The measure to put the best first by, if not the run's own."""
    limit: int | None
    """The most rules to give."""


class GuhaKeywords(TypedDict, total=False):
    into: str | None
    """Prefix of the result tables, with an optional schema."""
    antecedent: Names | None
    """The columns that the left side may use."""
    succedent: Names | None
    """The columns that the right side may use."""
    condition: Names | None
    """The columns that may narrow the rows in question."""
    min_antecedent: int | None
    """The fewest literals on the left."""
    max_antecedent: int | None
    """The most literals on the left."""
    min_succedent: int | None
    """The fewest literals on the right."""
    max_succedent: int | None
    """The most literals on the right."""
    min_condition: int | None
    """The fewest literals in a condition."""
    max_condition: int | None
    """The most literals in a condition."""
    literals: PerColumn | None
    """A column's sets of categories, such as age=interval:1-3 or job=subset:2."""
    negate: Names | None
    """Columns whose literals are also tried negated."""
    order: PerColumn | None
    """A column's categories in order: size=S,M,L."""
    quantifier: (
        Literal[
            "founded_implication",
            "lower_critical_implication",
            "double_implication",
            "equivalence",
            "above_average",
            "below_average",
            "fisher",
            "chi_squared",
        ]
        | None
    )
    """What makes a hypothesis hold."""
    p: float | None
    """The quantifier's threshold."""
    alpha: float | None
    """The level of a quantifier that is a test."""
    base: int | None
    """The least number of rows that hold both sides."""
    separator: str | None
    """The character between the values of a text file."""
    where: str | None
    """A SQL filter on the source's rows."""
    bins: PerColumn | None
    """How attributes' numbers are binned: 5, width:5, age=18,65 or zip=none."""
    weight: str | None
    """A column or expression: the whole number of times that a transaction counts."""
    max_results: int | None
    """Fail rather than produce more itemsets, or more rules."""


@cache
def meanings(keywords: str) -> dict[str, str]:
    """The docstrings of a class's keys, which Python itself does not keep."""
    [body] = (c for c in _classes() if c.name == keywords)
    own = {
        ast.unparse(key.target): ast.literal_eval(text.value)
        for key, text in pairwise(body.body)
        if isinstance(key, ast.AnnAssign) and isinstance(text, ast.Expr)
    }
    base = ast.unparse(body.bases[0])
    return own if base == "TypedDict" else meanings(base) | own


@cache
def _classes() -> list[ast.ClassDef]:
    module = ast.parse(Path(__file__).read_text("utf-8"))
    return [each for each in module.body if isinstance(each, ast.ClassDef)]

{# Every measure of a rule X => Y. docs/measures.md is made from this list.

   Of n transactions, a hold both sides, b only X, c only Y and d neither. r = a + b and k = a + c
   hold X and Y, and s and l are the rest. A measure is its `numerator` over its `denominator`.
   One that `needs` more than those counts names the pass that adds it, in sqlmine/rules/. #}

{# x ln y, where 0 ln 0 is 0. #}
{% macro xln(x, numerator, denominator) -%}
CASE WHEN {{ x }} > 0 THEN {{ x }} * ln({{ numerator }} / ({{ denominator }})) ELSE 0 END
{%- endmacro %}

{% set standard = {
    "support": dict(numerator="a", denominator="n", range="[0, 1]",
        meaning="The share of transactions that hold both sides."),
    "confidence": dict(numerator="a", denominator="r", range="[0, 1]",
        meaning="Of the transactions that hold X, the share that hold Y."),
    "lift": dict(numerator="a * n", denominator="r * k", range="[0, inf)",
        meaning="How many times more often the sides meet than by chance. 1 under independence."),
    "leverage": dict(numerator="a * n - r * k", denominator="n * n", range="[-1/4, 1/4]",
        meaning="Support, less the support that chance would give."),
    "conviction": dict(numerator="r * l", denominator="n * b", range="[0, inf]", may_be_zero=true,
        meaning="How many times more often the rule would fail by chance."),
    "all_confidence": dict(numerator="a", denominator="max_item_count", range="[0, 1]", formula="a / the largest count of any one item",
        meaning="The lowest confidence of any rule that these items make."),
    "collective_strength": dict(numerator="(a + d) * (r * l + k * s)", denominator="(b + c) * (r * k + s * l)", range="[0, inf]", may_be_zero=true,
        meaning="The odds that the sides agree, over those odds by chance."),
} %}

{% set optional = {
    "coverage": dict(numerator="r", denominator="n", range="[0, 1]",
        meaning="The share of transactions that hold X."),
    "cosine": dict(numerator="a", denominator="sqrt(r * k)", range="[0, 1]",
        meaning="The geometric mean of the confidences in the two directions."),
    "jaccard": dict(numerator="a", denominator="a + b + c", range="[0, 1]",
        meaning="Of the transactions that hold either side, the share that hold both."),
    "laplace": dict(numerator="a + 1", denominator="r + 2", range="(0, 1)",
        meaning="Confidence, drawn towards 1/2 where X is rare."),
    "certainty": dict(numerator="a * n - r * k", denominator="r * l", range="(-inf, 1]", may_be_zero=true,
        meaning="How much of the way from Y's support to 1 the confidence goes."),
    "added_value": dict(numerator="a * n - r * k", denominator="r * n", range="(-1, 1)",
        meaning="Confidence, less Y's support."),
    "kulczynski": dict(numerator="a / r + a / k", denominator="2", range="[0, 1]",
        meaning="The mean of the confidences in the two directions."),
    "imbalance": dict(numerator="abs(r - k)", denominator="r + k - a", range="[0, 1)",
        meaning="How much the sides differ in popularity."),
    "phi": dict(numerator="a * d - b * c", denominator="sqrt(r * s * k * l)", range="[-1, 1]", may_be_zero=true,
        meaning="The correlation of the two sides."),
    "odds_ratio": dict(numerator="a * d", denominator="b * c", range="[0, inf]", may_be_zero=true,
        meaning="The odds of Y with X, over its odds without."),
    "yules_q": dict(numerator="a * d - b * c", denominator="a * d + b * c", range="[-1, 1]", may_be_zero=true,
        meaning="The odds ratio, brought into a fixed range."),
    "yules_y": dict(numerator="sqrt(a * d) - sqrt(b * c)", denominator="sqrt(a * d) + sqrt(b * c)", range="[-1, 1]", may_be_zero=true,
        meaning="The same for the odds ratio's square root."),
    "kappa": dict(numerator="2 * (a * d - b * c)", denominator="r * l + k * s", range="[-1, 1]", may_be_zero=true,
        meaning="Cohen's agreement between the sides, beyond chance."),
    "goodman_kruskal_lambda": dict(numerator="greatest(a, b) + greatest(c, d) - greatest(k, l)", denominator="n - greatest(k, l)", range="[0, 1]", may_be_zero=true,
        meaning="The share of errors in guessing Y that knowing X removes."),
    "mutual_information": dict(
        numerator=[xln("a", "a * n", "r * k"), xln("b", "b * n", "r * l"), xln("c", "c * n", "s * k"), xln("d", "d * n", "s * l")] | join(" + "),
        denominator="least(%s + %s, %s + %s)" % (xln("r", "n", "r"), xln("s", "n", "s"), xln("k", "n", "k"), xln("l", "n", "l")),
        range="[0, 1]", may_be_zero=true, formula="I(X; Y) / min(H(X), H(Y))",
        meaning="The share of the less uncertain side's entropy that the other explains."),
    "j_measure": dict(numerator=xln("a", "a * n", "r * k") ~ " + " ~ xln("b", "b * n", "r * l"), denominator="n", range="[0, 1/e]",
        formula="(a ln(a n / (r k)) + b ln(b n / (r l))) / n",
        meaning="The information about Y that X's presence gives, in nats a transaction."),
    "gini": dict(numerator="2 * (a * d - b * c) * (a * d - b * c)", denominator="n * n * r * s", range="[0, 1/2]", may_be_zero=true,
        meaning="The fall in Y's impurity from splitting on X."),
    "klosgen": dict(numerator="sqrt(a / n) * (a * n - r * k)", denominator="r * n", range="(-1, 1)",
        meaning="Added value, scaled by the square root of support."),
    "chi_squared": dict(numerator="n * (a * d - b * c) * (a * d - b * c)", denominator="r * s * k * l", range="[0, n]", may_be_zero=true,
        meaning="Pearson's statistic, with one degree of freedom."),
    "p_value": dict(sql="CASE WHEN fisher > -708 THEN exp(greatest(fisher, -708)) ELSE 0 END", order="fisher ASC", needs="fisher", range="[0, 1]",
        formula="Fisher's exact test, upper tail",
        meaning="The chance that the sides would meet this often by luck. It allows nothing for the search, and is 0 under 1e-307."),
    "log_p_value": dict(sql="fisher", order="fisher ASC", needs="fisher", range="(-inf, 0]", formula="ln(p_value)",
        meaning="It comes with `p_value`, and does not underflow."),
    "improvement": dict(sql="a / r - simpler_confidence", needs="simpler_confidence", range="(-1, 1)",
        formula="confidence - the highest confidence of X' => Y",
        meaning="X' is any proper subset of X, the empty one included. A rule is redundant unless this is positive."),
} %}

{% set valued = {
    "antecedent_value": dict(sql="left_total", needs="values", range="any", formula="the sum of `value` over X's lines",
        meaning="In the a transactions that hold both sides."),
    "consequent_value": dict(sql="right_total", needs="values", range="any", formula="the sum of `value` over Y's lines",
        meaning="In the same transactions."),
    "incremental_value": dict(numerator="right_total * (a * n - r * k)", denominator="a * n", needs="values", range="any",
        formula="consequent_value (1 - 1 / lift)",
        meaning="The part of Y's amount that chance does not explain."),
} %}

{% set sized = {
    "excess_count": dict(sql="floor((a - expected) * 1e9 + 0.5e0) / 1e9", needs="expected", range="(-n, n)", formula="a - expected",
        meaning="How many more transactions hold both sides than baskets of the same sizes would give."),
    "size_adjusted_lift": dict(numerator="a", denominator="expected", needs="expected", range="[0, inf]", may_be_zero=true,
        meaning="Lift among baskets of like size."),
} %}

{% set customers = {
    "customer_count": dict(sql="customers", needs="customers", range="[1, a]", formula="the customers of the a transactions",
        meaning="How many different customers the rule holds for."),
} %}

{% set per_item = {
    "smoothed_confidence": dict(sql="smoothed", range="(0, 1)", formula="w(X and Y) / (w(X) + 5)",
        meaning="Confidence, where a transaction of s items weighs 1 / sqrt(s), and drawn towards 0 where X is rare."),
} %}

{% set covering = {
    "covering_rank": dict(sql="covering_step", range="1, 2, 3 and so on", formula="the order in which the leading rules were picked",
        meaning="Each explains the most rows that the earlier ones do not. It is NULL for the other rules."),
} %}

{% set every = {} %}
{% for group in [standard, optional, valued, sized, customers, per_item, covering] %}
    {% set _ = every.update(group) %}
{% endfor %}

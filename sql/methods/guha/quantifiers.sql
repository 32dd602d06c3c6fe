{% from "rules/measures/macros.sql" import measure %}
{# Each quantifier's value, and what it must reach. A p-value must instead stay under alpha. #}
{% set quantifiers = {
    "founded_implication": dict(value=measure("confidence"), takes=["p"]),
    "lower_critical_implication": dict(value=measure("p_value"), takes=["p", "alpha"], test="binomial"),
    "double_implication": dict(value=measure("jaccard"), takes=["p"]),
    "equivalence": dict(value="(a + d) / n", takes=["p"]),
    "above_average": dict(value="(a * n - r * k) / (r * k)", takes=["p"]),
    "below_average": dict(value="(r * k - a * n) / (r * k)", takes=["p"]),
    "fisher": dict(value=measure("p_value"), takes=["alpha"], test="fisher", is_positive=true),
    "chi_squared": dict(value=measure("chi_squared"), takes=["alpha"], is_positive=true),
} %}

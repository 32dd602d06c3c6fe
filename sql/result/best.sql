-- A result table's rows, best first, in an order that repeats from run to run.
SELECT *
FROM {{ table }}
{% if kind == "rules" %}
ORDER BY {{ "log_p_value ASC" if ranking.endswith("p_value") else ranking ~ " DESC NULLS LAST" }},
    array_length(antecedent) + array_length(consequent) ASC, confidence DESC, support_count DESC,
    {{ engine.sortable("antecedent") }} ASC, {{ engine.sortable("consequent") }} ASC
{% elif kind == "hypotheses" %}
    {% from "assoc/quantifiers.sql" import quantifiers %}
ORDER BY quantifier_value {{ "ASC" if "test" in quantifiers[ranking] else "DESC" }}, a DESC, b ASC, c ASC, d ASC,
    {{ engine.sortable("antecedent") }} ASC, {{ engine.sortable("succedent") }} ASC
{% elif kind == "negative_rules" %}
ORDER BY leverage DESC, {{ engine.sortable("antecedent") }} ASC, {{ engine.sortable("consequent") }} ASC
{% elif kind == "itemsets" %}
ORDER BY support_count DESC, size ASC, {{ engine.sortable("items") }} ASC
{% elif kind == "pairs" %}
ORDER BY support_count DESC, item_a ASC, item_b ASC
{% elif kind == "evaluation" %}
ORDER BY lift DESC, confidence DESC, {{ engine.sortable("antecedent") }} ASC, {{ engine.sortable("consequent") }} ASC
{% elif kind == "recommendations" %}
ORDER BY transaction_id ASC, 3 ASC, item ASC
{% elif kind == "names" %}
ORDER BY code ASC, item ASC
{% elif kind == "segments" %}
ORDER BY transactions DESC
{% else %}
ORDER BY support_count DESC, item ASC
{% endif %}
{% for column in by if kind != "names" %}
    , {{ column }} ASC
{% endfor %}
{% if limit is not none %}
LIMIT {{ limit }}
{% endif %}

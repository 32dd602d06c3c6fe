{% from "methods/guha/quantifiers.sql" import quantifiers %}
{# For ORDER BY: a result table's rows, best first, with ties broken to the end so that it repeats. #}
{% macro best_first(kind, ranking, engine) -%}
{% set sides = ["antecedent", "succedent" if kind == "hypotheses" else "consequent"] %}
{% set by_items %}{{ engine.sortable(sides[0]) }} ASC, {{ engine.sortable(sides[1]) }} ASC{% endset %}
{% if kind in ("rules", "tentative_rules") -%}
{{ by_measure(ranking if kind == "rules" else "leverage") }}, array_length(antecedent) + array_length(consequent) ASC, confidence DESC,
    support_count DESC, {{ by_items }}
{%- elif kind == "negative_rules" -%}
leverage DESC, {{ by_items }}
{%- elif kind == "contrasts" -%}
p_value ASC, abs(confidence - other_confidence) * antecedent_count DESC, {{ by_items }}
{%- elif kind == "evaluation" -%}
lift DESC, confidence DESC, {{ by_items }}
{%- elif kind == "hypotheses" -%}
quantifier_value {{ "ASC" if "test" in quantifiers[ranking] else "DESC" }}, a DESC, b ASC, c ASC, d ASC, {{ by_items }}
{%- else -%}
{{ {
    "items": "support_count DESC, item ASC",
    "itemsets": "support_count DESC, size ASC, %s ASC" % engine.sortable("items"),
    "pairs": "support_count DESC, item_a ASC, item_b ASC",
    "bundles": "excess_count DESC, bundle ASC",
    "segments": "transactions DESC",
    "names": "code ASC, item ASC",
    "recommendations": "transaction_id ASC, 3 ASC, item ASC",
}[kind] }}
{%- endif %}
{%- endmacro %}

{% macro by_measure(name) -%}
{{ {
    "p_value": "log_p_value ASC",
    "log_p_value": "log_p_value ASC",
    "covering_rank": "covering_rank ASC NULLS LAST, excess_count DESC",
}.get(name, name ~ " DESC NULLS LAST") }}
{%- endmacro %}

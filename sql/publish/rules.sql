{% import "measures/catalogue.sql" as catalogue %}
{% from "measures/macros.sql" import cells, measure %}
{% from "publish/macros.sql" import segment_columns, with_segments %}
{% set is_negative = kind == "negative_rules" %}
-- One row per rule X => {{ "NOT y" if is_negative else "Y" }}.
{% if rules.is_final or is_negative %}
{# One join at a time: after two, one engine renames the columns of a star. #}
WITH half_named AS (
    SELECT rule.*, left_side.items AS left_items
    FROM {{ negative if is_negative else rules.tables[0] }} AS rule
    JOIN {{ itemsets }} AS left_side ON left_side.node = rule.antecedent
),

selected AS (
    SELECT rule.*, right_side.items AS right_items
    FROM half_named AS rule
    JOIN {{ itemsets }} AS right_side ON right_side.node = xor(rule.itemset, rule.antecedent)
),
{% else %}
    {% set is_named = true %}
WITH {% include "rules/selected.sql" %},
{% endif %}

{{ cells("selected") }},

{% set extras = measures | reject("in", ["improvement"] + catalogue.valued | list if is_negative else []) | list %}
measured AS (
    SELECT
{% for name in catalogue.standard | list + extras %}
        {{ measure(name) }} AS {{ name }},
{% endfor %}
{% if has_context %}
        a / n * context_factor AS adjusted_support,
{% endif %}
{% if is_negative %}
        antecedent_count - support_count AS together_count,
        r * l / n AS expected_count,
{% endif %}
        left_items, right_items, support_count, antecedent_count, consequent_count, segment
    FROM cells
)

{# Every column is qualified, as on one engine a segment's name would hide it. #}
SELECT
    measured.left_items AS antecedent,
    measured.right_items AS consequent,
    measured.support_count,
    measured.antecedent_count,
    measured.consequent_count
{%- for name in catalogue.standard %},
    measured.{{ name }}
{%- endfor %}{{ segment_columns(by) }}
{%- if has_context %},
    segments.mean AS context_value,
    measured.adjusted_support
{%- endif %}
{%- for name in ["together_count", "expected_count"] * is_negative + extras %},
    measured.{{ name }}
{%- endfor %}

FROM measured
{{ with_segments(segments, "measured") }}

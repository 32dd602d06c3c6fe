{% import "rules/measures/catalogue.sql" as catalogue %}
{% from "rules/measures/macros.sql" import cells, measure %}
{% from "store/macros.sql" import segment_columns, with_segments %}
{% set is_negative = kind == "negative_rules" %}
{% set extras = measures | select("in", catalogue.optional) | reject("eq", "improvement") | list if is_negative else measures %}
-- One row per rule X => {{ "NOT y" if is_negative else "Y" }}.
{# One join at a time: after two, one engine renames the columns of a star. #}
WITH half_named AS (
    SELECT rule.*, left_side.items AS left_items
    FROM {{ tables[kind] }} AS rule
    JOIN {{ named }} AS left_side ON left_side.itemset_id = rule.antecedent
),

named AS (
    SELECT rule.*, right_side.items AS right_items
    FROM half_named AS rule
    JOIN {{ named }} AS right_side ON right_side.itemset_id = xor(rule.itemset, rule.antecedent)
),

{{ cells("named") }},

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
{%- for name in (["together_count", "expected_count"] if is_negative else []) + extras %},
    measured.{{ name }}
{%- endfor %}

FROM measured
{{ with_segments(by, segments, "measured") }}

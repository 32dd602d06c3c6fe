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

{{ cells("selected") }}

SELECT
    left_items AS antecedent,
    right_items AS consequent,
    support_count,
    antecedent_count,
    consequent_count
{%- for name in catalogue.standard %},
    {{ measure(name) }} AS {{ name }}
{%- endfor %}{{ segment_columns(by) }}
{%- if has_context %},
    segments.mean AS context_value,
    a / n * context_factor AS adjusted_support
{%- endif %}
{%- if is_negative %},
    antecedent_count - support_count AS together_count,
    r * l / n AS expected_count
{%- endif %}
{%- for name in measures if not (is_negative and (name == "improvement" or name in catalogue.valued)) %},
    {{ measure(name) }} AS {{ name }}
{%- endfor %}

FROM cells
{{ with_segments(segments, "cells") }}

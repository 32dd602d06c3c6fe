{% from "publish/macros.sql" import segment_columns, with_segments %}
{# Infinite where only the denominator is 0, and NULL where both are. #}
{% macro ratio(numerator, denominator) -%}
CASE
        WHEN {{ denominator }} > 0 THEN {{ numerator }} / ({{ denominator }})
        WHEN {{ numerator }} > 0 THEN CAST('Infinity' AS DOUBLE)
    END
{%- endmacro %}
{% set is_named = true %}
-- One row per rule X => Y. Of n transactions, x hold X, y hold Y and xy hold both.
WITH {% include "rules/selected.sql" %},

cells AS (
    SELECT
        selected.*,
        CAST(support_count AS DOUBLE) AS xy,
        CAST(antecedent_count AS DOUBLE) AS x,
        CAST(consequent_count AS DOUBLE) AS y,
        CAST(transactions AS DOUBLE) AS n
    FROM selected
)

SELECT
    left_items AS antecedent,
    right_items AS consequent,
    support_count,
    antecedent_count,
    consequent_count,
    xy / n AS support,
    xy / x AS confidence,
    xy * n / (x * y) AS lift,
    (xy * n - x * y) / (n * n) AS leverage,
    {{ ratio("x * (n - y)", "n * (x - xy)") }} AS conviction,
    xy / top_count AS all_confidence,
    {{ ratio(
        "(n - x - y + 2 * xy) * (x * (n - y) + y * (n - x))",
        "(x + y - 2 * xy) * (x * y + (n - x) * (n - y))"
    ) }} AS collective_strength{{ segment_columns(by) }}
{%- if "consequent_value" in rules.extras %},
    antecedent_value,
    consequent_value,
    consequent_value * (xy * n - x * y) / (xy * n) AS incremental_value
{%- endif %}

FROM cells
{{ with_segments(segments, "cells") }}

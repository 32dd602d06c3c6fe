{# Bitmaps give each transaction a bit. One of weight 5 gets two bits, in the planes of weight 1 and
   4, and a count is then each plane's count times that plane's weight. #}
{% macro in_planes(weight, planes) -%}
JOIN (SELECT {{ range(planes) | join(" AS plane UNION ALL SELECT ") }} AS plane) AS planes
        ON ({{ weight }} & (CAST(1 AS BIGINT) << plane)) <> 0
{%- endmacro %}

{# A transaction's bit, counted from 0 within the `partition`. A run of `span` bits has one plane. #}
{% macro position(partition, span, lines, engine, first="") -%}
{% set partition = partition + ["plane"] * lines.is_weighted %}
{% set order = [first] * (first != "") + ["transaction_id ASC"] * (not engine.numbers_rows_freely) %}
{% set number -%}
(row_number() OVER ({{ "PARTITION BY " ~ partition | join(", ") if partition }}{{ " ORDER BY " ~ order | join(", ") if order }}) - 1)
{%- endset %}
{% if lines.is_weighted -%}
({{ number }} // {{ span }} * 64 + plane) * {{ span }} + {{ number }} % {{ span }}
{%- else -%}
{{ number }}
{%- endif %}
{%- endmacro %}

{# CTEs that end in `numbered`: one row per transaction and bit, counted within its segment.
   The longest come first: they hold most long itemsets, whose bits then share few words. #}
{% macro numbered(lines, span, planes, engine) -%}
{% set segment = ["segment"] * lines.is_segmented %}
{% set identity = (["transaction_id"] + segment + ["weight"] * lines.is_weighted) | join(", ") %}
transactions AS (
    SELECT {{ identity }}, count(*) AS line_count FROM {{ lines }} WHERE transaction_id IS NOT NULL GROUP BY {{ identity }}
),

numbered AS (
    SELECT transaction_id, {{ position(segment, span, lines, engine, "line_count DESC") }} AS position
    FROM transactions
    {{ in_planes("weight", planes) if lines.is_weighted }}
)
{%- endmacro %}

{# The weight of the bits in a run. #}
{% macro weight_of(run) -%}
(CAST(1 AS BIGINT) << ({{ run }} % 64))
{%- endmacro %}

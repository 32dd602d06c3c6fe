{# Bitmaps give each transaction a bit. One of weight 5 gets two bits, in the planes of weight 1 and
   4, and a count is then each plane's count times that plane's weight. #}
{% macro in_planes(weight, planes) -%}
JOIN (SELECT {{ range(planes) | join(" AS plane UNION ALL SELECT ") }} AS plane) AS planes
        ON ({{ weight }} & (CAST(1 AS BIGINT) << plane)) <> 0
{%- endmacro %}

{# A transaction's bit, counted from 0 within the `partition`. A run of `span` bits has one plane. #}
{% macro position(partition, span, lines, engine) -%}
{% set partition = partition + ["plane"] * lines.is_weighted %}
{% set number -%}
(row_number() OVER ({{ "PARTITION BY " ~ partition | join(", ") if partition }}{{ " ORDER BY transaction_id ASC" if not engine.numbers_rows_freely }}) - 1)
{%- endset %}
{% if lines.is_weighted -%}
({{ number }} // {{ span }} * 64 + plane) * {{ span }} + {{ number }} % {{ span }}
{%- else -%}
{{ number }}
{%- endif %}
{%- endmacro %}

{# CTEs that end in `numbered`: one row per transaction and bit, counted within its segment. #}
{% macro numbered(lines, span, planes, engine) -%}
{% set segment = ["segment"] * lines.is_segmented %}
{% set identity = (["transaction_id"] + segment + ["weight"] * lines.is_weighted) | join(", ") %}
transactions AS (
    SELECT {{ identity }} FROM {{ lines }} WHERE transaction_id IS NOT NULL GROUP BY {{ identity }}
),

numbered AS (
    SELECT transaction_id, {{ position(segment, span, lines, engine) }} AS position
    FROM transactions
    {{ in_planes("weight", planes) if lines.is_weighted }}
)
{%- endmacro %}

{# The weight of the bits in a run. #}
{% macro weight_of(run) -%}
(CAST(1 AS BIGINT) << ({{ run }} % 64))
{%- endmacro %}

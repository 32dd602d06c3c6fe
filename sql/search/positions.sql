{# Bitmaps give each transaction a bit. One of weight 5 gets two bits, in the planes of weight 1 and
   4, and a count is then each plane's count times that plane's weight. #}
{% macro in_planes(weight, planes) -%}
JOIN (SELECT unnest([{{ range(planes) | join(", ") }}]) AS plane) AS planes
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

{# The weight of the bits in a run. #}
{% macro weight_of(run) -%}
(CAST(1 AS BIGINT) << ({{ run }} % 64))
{%- endmacro %}

{# Bitmaps give each transaction a bit. One of weight 5 gets two bits, in the bit planes of weight 1
   and 4, and a count is then each plane's count times that plane's weight. #}
{% macro in_planes(lines, weight_bits) -%}
{% if lines.is_weighted %}
JOIN ({% for plane in range(weight_bits) %}SELECT {{ plane }} AS plane{{ " UNION ALL " if not loop.last }}{% endfor %}) AS planes
        ON (weight & (CAST(1 AS BIGINT) << plane)) <> 0
{%- endif %}
{%- endmacro %}

{# A transaction's bit, counted from 0 within the `partition`. A run of `span` bits has one plane. #}
{% macro position(partition, order, span, lines, engine) -%}
{% set partition = partition + (["plane"] if lines.is_weighted else []) %}
{% set order = order if engine.numbers_rows_freely else order + ["transaction_id ASC"] %}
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
{% macro numbered(lines, span, weight_bits, engine) -%}
transactions AS (
    SELECT transaction_id, max(line.segment) AS segment, max(line.weight) AS weight, count(*) AS line_count
    FROM {{ lines }} AS line
    WHERE transaction_id IS NOT NULL
    GROUP BY transaction_id
),

numbered AS (
    SELECT transaction_id, {{ position(["segment"] if lines.is_segmented else [], ["line_count DESC"], span, lines, engine) }} AS position
    FROM transactions
    {{ in_planes(lines, weight_bits) }}
)
{%- endmacro %}

{# An amount, times the weight of the bits in a run. #}
{% macro weighted(amount, run, lines) -%}
{{ amount }}{{ " * (CAST(1 AS BIGINT) << (%s %% 64))" % run if lines.is_weighted }}
{%- endmacro %}

{# Where transactions are counted in strata, a word's number starts with its stratum. #}
{% set words_per_stratum = 2 ** 32 %}

{% from "search/positions.sql" import weighted, words_per_stratum %}
{# A segment's bands are numbered from 0 to 127. Rows of attributes are all in the last. #}
{% set bands_per_segment = 128 %}

{# Each band of sizes is 30% wider than the one before: 1, 2, 3, 4, 5-6, 7-8, 9-10, 11-13 and so on. #}
{% macro band_of(size) -%}
CAST(floor(ln(CAST(greatest({{ size }}, 1) AS DOUBLE)) / ln(1.3e0)) AS BIGINT)
{%- endmacro %}

{# Whether a name counts towards a transaction's size. In a taxonomy, only one level does. #}
{% macro is_sized(name, prefix) -%}
{{ "regexp_matches(%s, %s)" % (name, prefix) if prefix else name ~ " IS NOT NULL" }}
{%- endmacro %}

{# CTEs that end in `in_strata`: a row per itemset and stratum, with the transactions that hold it. #}
{% macro in_strata(covers, lines) -%}
words AS (
    SELECT whole, word // {{ words_per_stratum }} AS stratum, {{ weighted("CAST(bit_count(bits) AS BIGINT)", "word", lines) }} AS held
    FROM {{ covers }}
    WHERE whole IS NOT NULL
),

in_strata AS (
    SELECT whole AS itemset_id, stratum, CAST(sum(held) AS BIGINT) AS support_count FROM words GROUP BY whole, stratum
)
{%- endmacro %}

{% from "rules/significance/macros.sql" import binomial %}
{% set key = "itemset, antecedent, segment" %}
{% macro high(term) %}CASE WHEN is_stronger = 1 THEN {{ term.format("") }} ELSE {{ term.format("other_") }} END / design_effect{% endmacro %}
{% macro low(term) %}CASE WHEN is_stronger = 0 THEN {{ term.format("") }} ELSE {{ term.format("other_") }} END / design_effect{% endmacro %}
-- Two rows per rule and segment. The `high` side is the segment or the others, whichever has the
-- higher confidence. There the rule must beat chance, and it must beat the `low` side's confidence.
WITH oriented AS (
    SELECT
        {{ key }},
        floor({{ high("{0}a") }} + 1e-9) AS high_a,
        ceil({{ high("{0}r - {0}a") }} - 1e-9) AS high_b,
        ceil({{ low("{0}a") }} - 1e-9) AS low_a,
        floor({{ low("{0}r - {0}a") }} + 1e-9) AS low_b,
        ceil({{ high("{0}trials") }} - 1e-9) AS draws,
        {{ high("{0}expected") }} AS mean
    FROM {{ differing }}
)

SELECT {{ key }}, {{ binomial("least(high_a, draws)", "draws", "mean / draws") }}
FROM oriented
UNION ALL
SELECT
    {{ key }},
    CAST(high_a AS BIGINT),
    CAST(high_a + high_b AS BIGINT),
    CAST(high_a + low_a AS BIGINT),
    CAST(high_a + high_b + low_a + low_b AS BIGINT)
FROM oriented

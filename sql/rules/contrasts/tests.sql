{% from "rules/significance/macros.sql" import binomial %}
{% set key = "itemset, antecedent, segment, size" %}
{% macro where_stronger(here, there) %}CASE WHEN a * other_r > other_a * r THEN {{ here }} ELSE {{ there }} END{% endmacro %}
-- Two rows per rule and segment: a test of its confidence, and one of its size-adjusted lift. Each
-- asks whether the `high` side, where the confidence is higher, exceeds the `low` side.
WITH oriented AS (
    SELECT
        {{ key }},
        floor({{ where_stronger("a", "other_a") }} / design_effect + 1e-9) AS high_a,
        ceil({{ where_stronger("r - a", "other_r - other_a") }} / design_effect - 1e-9) AS high_b,
        ceil({{ where_stronger("other_a", "a") }} / design_effect - 1e-9) AS low_a,
        floor({{ where_stronger("other_r - other_a", "r - a") }} / design_effect + 1e-9) AS low_b,
        -- Each expectation is taken at the end of its range that is least kind to a finding.
        {{ where_stronger("most_expected", "other_most_expected") }} AS high_expected,
        {{ where_stronger("other_fewest_expected", "fewest_expected") }} AS low_expected
    FROM {{ counted }}
),

shared AS (
    SELECT oriented.*, greatest(high_expected, 1e-9) / (greatest(high_expected, 1e-9) + greatest(low_expected, 0)) AS high_share
    FROM oriented
    WHERE high_a > 0
),

-- The binomial tail is at least the chance that every one of the successes comes first.
promising AS (
    SELECT * FROM shared
    WHERE high_a > (high_a + low_a) * high_share AND high_a * ln(high_share) <= {{ chosen_by("size", critical) }}
)

SELECT {{ key }}, {{ binomial("high_a", "high_a + low_a", "high_share") }}
FROM promising
UNION ALL
SELECT
    {{ key }},
    CAST(high_a AS BIGINT),
    CAST(high_a + high_b AS BIGINT),
    CAST(high_a + low_a AS BIGINT),
    CAST(high_a + high_b + low_a + low_b AS BIGINT)
FROM promising

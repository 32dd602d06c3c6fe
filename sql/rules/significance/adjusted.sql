{% from "rules/significance/macros.sql" import binomial, effective %}
{% set key = ["itemset", "antecedent", "size", "given"] %}
{% set repeats = "repeats" if customers %}
-- One row per test, allowing for basket size and repeat orders. Given the bands' margins, a count
-- is a sum of hypergeometric ones, whose tail is at most that of a binomial with the same mean.
WITH scaled AS (
    SELECT
        {{ key | of("test") }},
        floor({{ effective("least(test.support_count, test.trials)", repeats) }}) AS successes,
        ceil({{ effective("test.trials", repeats) }}) AS draws,
        {{ effective("test.expected", repeats) }} AS mean,
        CASE WHEN test.band_count = 1{{ " AND repeats.squares = repeats.total" if customers }} THEN 1 ELSE 0 END AS is_exact,
        {{ ["left_count", "right_count", "band_transactions"] | of("test") }}
    FROM {{ expected }} AS test
{% if customers %}
    JOIN {{ customers }} AS repeats ON repeats.itemset_id = test.itemset
{% endif %}
)

SELECT {{ key | join(", ") }}, {{ binomial("successes", "draws", "mean / draws") }}
FROM scaled
WHERE is_exact = 0
UNION ALL
-- One band is one table, and its test is exact.
SELECT {{ key | join(", ") }}, CAST(successes AS BIGINT), left_count, right_count, band_transactions
FROM scaled
WHERE is_exact = 1

{% from "rules/significance/macros.sql" import binomial %}
{% set key = ["itemset", "antecedent", "size", "given"] %}
-- One row per negative rule, as a test of whether its sides missed each other more often than
-- basket sizes and repeat orders explain.
WITH counted AS (
    SELECT
        {{ key | of("test") }},
        CAST(test.antecedent_count - test.support_count AS DOUBLE) AS met,
        CAST(coalesce(known.trials, 0) AS DOUBLE) AS trials,
        coalesce(known.least_expected, 0) AS least_expected,
{% if customers %}
        -- Sides that hardly meet cannot show a design effect, and theirs is at most either side's.
        least(left_side.squares / left_side.total, right_side.squares / right_side.total) AS design_effect
{% else %}
        1e0 AS design_effect
{% endif %}
    FROM {{ tests }} AS test
{% if customers %}
    JOIN {{ customers }} AS left_side ON left_side.itemset_id = test.antecedent
    JOIN {{ customers }} AS right_side ON right_side.itemset_id = xor(test.itemset, test.antecedent)
{% endif %}
    LEFT JOIN {{ expected }} AS known ON known.itemset = test.itemset AND known.antecedent = test.antecedent
),

scaled AS (
    SELECT
        {{ key | join(", ") }},
        ceil(met / design_effect - 1e-9) AS meetings,
        greatest(ceil(trials / design_effect - 1e-9), 1) AS draws,
        least_expected / design_effect AS mean
    FROM counted
)

SELECT {{ key | join(", ") }}, {{ binomial("greatest(draws - meetings, 0)", "draws", "1 - mean / draws") }}
FROM scaled

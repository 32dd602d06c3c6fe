{% macro of_others(column) %}sum({{ column }}) OVER (PARTITION BY itemset, antecedent) - {{ column }}{% endmacro %}
-- One row per rule and segment that holds its antecedent, with the rule's counts there and in the
-- other segments. The letters are those of the catalogue of measures.
WITH in_segments AS (
    SELECT own.itemset_id, bands.segment, sum(CAST(own.support_count AS DOUBLE)) AS held
    FROM {{ counts }} AS own
    JOIN {{ bands }} AS bands ON bands.stratum = own.stratum
    GROUP BY own.itemset_id, bands.segment
),

overall AS (
    SELECT itemset_id, sum(CAST(support_count AS DOUBLE)) AS held FROM {{ counts }} GROUP BY itemset_id
),

own AS (
    SELECT
        {{ ["itemset", "antecedent", "size"] | of("rule") }},
        left_side.segment,
        coalesce(whole.held, 0) AS a,
        left_side.held AS r,
        coalesce(right_side.held, 0) AS k,
        CAST(thresholds.transactions AS DOUBLE) AS n,
        anywhere.held - coalesce(right_side.held, 0) AS other_k,
        coalesce(known.expected, 0) AS most_expected,
        coalesce(known.least_expected, 0) AS fewest_expected,
        coalesce({{ "repeats.squares" if customers else "whole.held" }}, 0) AS own_squares,
        thresholds.is_mined
    FROM {{ rules }} AS rule
    JOIN in_segments AS left_side ON left_side.itemset_id = rule.antecedent
    JOIN overall AS anywhere ON anywhere.itemset_id = xor(rule.itemset, rule.antecedent)
    JOIN {{ thresholds }} AS thresholds ON thresholds.segment = left_side.segment
    LEFT JOIN in_segments AS whole ON whole.itemset_id = rule.itemset AND whole.segment = left_side.segment
    LEFT JOIN in_segments AS right_side ON right_side.itemset_id = anywhere.itemset_id AND right_side.segment = left_side.segment
    LEFT JOIN {{ expected }} AS known
        ON known.itemset = rule.itemset AND known.antecedent = rule.antecedent AND known.segment = left_side.segment
{% if customers %}
    LEFT JOIN {{ customers }} AS repeats ON repeats.itemset_id = rule.itemset AND repeats.segment = left_side.segment
{% endif %}
),

compared AS (
    SELECT
        own.*,
        {{ of_others("a") }} AS other_a,
        {{ of_others("r") }} AS other_r,
        {{ transactions }} - n AS other_n,
        {{ of_others("most_expected") }} AS other_most_expected,
        {{ of_others("fewest_expected") }} AS other_fewest_expected,
        {{ of_others("own_squares") }} AS other_squares
    FROM own
)

SELECT
    compared.*,
    greatest(own_squares / greatest(a, 1), other_squares / greatest(other_a, 1)) AS design_effect
FROM compared
-- Where either side is not on sale, the rule has nothing to say.
WHERE is_mined = 1 AND other_r > 0 AND k > 0 AND other_k > 0

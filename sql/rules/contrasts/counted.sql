{% set summed = ["expected", "trials", "agreeing", "crossing", "spread"] %}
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
{% for name in summed %}
        coalesce(known.{{ name }}, 0) AS {{ name }},
{% endfor %}
        coalesce({{ "repeats.squares" if customers else "whole.held" }}, 0) AS squares,
        thresholds.is_mined
    FROM {{ rules }} AS rule
    JOIN in_segments AS left_side ON left_side.itemset_id = rule.antecedent
    JOIN overall AS anywhere ON anywhere.itemset_id = xor(rule.itemset, rule.antecedent)
    JOIN {{ thresholds }} AS thresholds ON thresholds.segment = left_side.segment
    LEFT JOIN in_segments AS whole ON whole.itemset_id = rule.itemset AND whole.segment = left_side.segment
    LEFT JOIN in_segments AS right_side ON right_side.itemset_id = anywhere.itemset_id AND right_side.segment = left_side.segment
    LEFT JOIN {{ sums }} AS known
        ON known.itemset = rule.itemset AND known.antecedent = rule.antecedent AND known.segment = left_side.segment
{% if customers %}
    LEFT JOIN {{ customers }} AS repeats ON repeats.itemset_id = rule.itemset AND repeats.segment = left_side.segment
{% endif %}
),

compared AS (
    SELECT
        own.*,
{% for name in ["a", "r", "squares"] + summed %}
        greatest(sum({{ name }}) OVER (PARTITION BY itemset, antecedent) - {{ name }}, 0) AS other_{{ name }},
{% endfor %}
        {{ transactions }} - n AS other_n
    FROM own
)

SELECT
    compared.*,
    CASE WHEN a * other_r > other_a * r THEN 1 ELSE 0 END AS is_stronger,
    greatest(squares / greatest(a, 1), other_squares / greatest(other_a, 1), 1) AS design_effect
FROM compared
-- Where either side of the rule is not on sale, there is nothing to compare.
WHERE is_mined = 1 AND spread > 1e-9 AND other_spread > 1e-9

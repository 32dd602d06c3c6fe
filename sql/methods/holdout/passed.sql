-- One row per rule that passed on the held-out transactions, and is frequent among them all.
WITH confirmed AS (
    SELECT rule.*
    FROM {{ rules }} AS rule
    JOIN {{ passed }} AS passed ON passed.itemset = rule.itemset AND passed.antecedent = rule.antecedent
)

SELECT confirmed.*
FROM confirmed
JOIN {{ thresholds }} AS thresholds ON thresholds.segment = confirmed.segment
WHERE confirmed.support_count >= thresholds.min_count

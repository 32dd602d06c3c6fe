-- One row per rule that passed on the held-out transactions, and is frequent among them all.
WITH confirmed AS (
    SELECT rule.*
    FROM {{ rules }} AS rule
    JOIN {{ passed }} AS passed ON passed.itemset = rule.itemset AND passed.antecedent = rule.antecedent
)

SELECT confirmed.*
FROM confirmed
{% if segments %}
JOIN {{ segments }} AS segments ON segments.segment = confirmed.segment
{% endif %}
WHERE confirmed.support_count >= {{ "segments.min_count" if segments else min_count }}

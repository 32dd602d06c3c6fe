-- One row per rule that passes all of its tests at the critical value for its size.
WITH passing AS (
    SELECT itemset, antecedent
    FROM {{ tests }}
    GROUP BY itemset, antecedent, size
    HAVING max(fisher) <= {{ chosen_by("size", critical) }}
)

SELECT rule.*
FROM {{ rules }} AS rule
JOIN passing ON passing.itemset = rule.itemset AND passing.antecedent = rule.antecedent

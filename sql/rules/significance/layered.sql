-- One row per rule that passes all of its tests at the critical value for its size.
WITH weakest AS (
    SELECT itemset, antecedent, max(fisher) AS fisher FROM {{ tests }} GROUP BY itemset, antecedent
)

SELECT rule.*
FROM {{ rules }} AS rule
JOIN weakest ON weakest.itemset = rule.itemset AND weakest.antecedent = rule.antecedent
WHERE weakest.fisher <= {{ chosen_by("rule.antecedent_size + 1", critical) }}

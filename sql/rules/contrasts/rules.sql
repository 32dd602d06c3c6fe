-- One row per rule with one item on the right, whichever segments it was found in.
SELECT DISTINCT
    whole.itemset_id AS itemset,
    left_side.itemset_id AS antecedent,
    whole.size,
    xor(whole.itemset_id, whole.itemset_id) AS given,
    CAST(0 AS BIGINT) AS support_count
FROM {{ rules }} AS rule
JOIN {{ renumbered }} AS whole ON whole.own_id = rule.itemset
JOIN {{ renumbered }} AS left_side ON left_side.own_id = rule.antecedent
WHERE whole.size = left_side.size + 1

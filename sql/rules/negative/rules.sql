-- One row per rule X => NOT y whose sides met less often than expected. Its counts are of NOT y.
SELECT
    whole.itemset_id AS itemset,
    pair.antecedent,
    left_side.size AS antecedent_size,
    left_side.support_count - whole.support_count AS support_count,
    left_side.support_count AS antecedent_count,
    CAST(whole.transactions - right_side.support_count AS BIGINT) AS consequent_count,
    greatest(left_side.max_item_count, whole.transactions - right_side.support_count) AS max_item_count,
    whole.segment,
    whole.transactions
FROM {{ expected }} AS pair
JOIN {{ itemsets }} AS whole ON whole.itemset_id = xor(pair.antecedent, pair.consequent)
JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = pair.antecedent
JOIN {{ itemsets }} AS right_side ON right_side.itemset_id = pair.consequent
WHERE {{ product("whole.support_count", "whole.transactions") }} < {{ product("left_side.support_count", "right_side.support_count") }}
    AND {{ confident("left_side.support_count - whole.support_count", "left_side.support_count", min_confidence) }}

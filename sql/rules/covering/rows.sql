-- One row per rule and word of transactions: those that it applies to, and those with its outcome.
SELECT
    rule.itemset,
    rule.antecedent,
    left_side.word,
    left_side.bits AS applying,
    coalesce(right_side.bits, 0) AS with_outcome
FROM {{ rules }} AS rule
JOIN {{ covers }} AS left_side ON left_side.itemset_id = rule.antecedent
LEFT JOIN {{ covers }} AS right_side ON right_side.itemset_id = xor(rule.itemset, rule.antecedent) AND right_side.word = left_side.word

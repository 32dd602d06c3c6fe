-- One row per hypothesis. Of the rows that meet its condition, a hold both the antecedent and the
-- succedent, b only the first, c only the second, and d neither.
SELECT
    left_side.items AS antecedent,
    right_side.items AS succedent,
    given.items AS {{ reserved("condition") }},
    held.both_count AS a,
    held.left_count AS b,
    held.right_count AS c,
    held.neither_count AS d,
    held.score AS quantifier_value
FROM {{ hypotheses }} AS held
JOIN {{ named }} AS left_side ON left_side.itemset_id = held.antecedent_id
JOIN {{ named }} AS right_side ON right_side.itemset_id = held.succedent_id
LEFT JOIN {{ named }} AS given ON given.itemset_id = held.condition_id

-- One row per rule, with the amounts of each side's lines in the transactions that hold it.
WITH sides AS (
    SELECT
        rule.itemset,
        rule.antecedent,
        sum(CASE WHEN list_contains(left_side.item_ids, part.item_id) THEN part.item_total ELSE 0 END) AS left_sum,
        sum(CASE WHEN list_contains(left_side.item_ids, part.item_id) THEN 0 ELSE part.item_total END) AS right_sum
    FROM {{ rules }} AS rule
    JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = rule.antecedent
    JOIN {{ totals }} AS part ON part.itemset_id = rule.itemset
    GROUP BY rule.itemset, rule.antecedent
)

SELECT
    rule.*,
    coalesce(sides.left_sum, 0) AS left_total,
    coalesce(sides.right_sum, 0) AS right_total
FROM {{ rules }} AS rule
LEFT JOIN sides ON sides.itemset = rule.itemset AND sides.antecedent = rule.antecedent

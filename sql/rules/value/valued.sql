-- One row per rule, with the amounts of each side's lines in the transactions that hold it.
WITH sides AS (
    SELECT
        rule.itemset,
        rule.antecedent,
        sum(CASE WHEN list_contains(left_side.ranks, part.name_rank) THEN part.item_total ELSE 0 END) AS left_sum,
        sum(CASE WHEN list_contains(left_side.ranks, part.name_rank) THEN 0 ELSE part.item_total END) AS right_sum
    FROM {{ rules }} AS rule
    JOIN {{ itemsets }} AS left_side ON left_side.node = rule.antecedent
    JOIN {{ totals }} AS part ON part.node = rule.itemset
    GROUP BY rule.itemset, rule.antecedent
)

SELECT
    rule.*,
    coalesce(sides.left_sum, 0) AS left_total,
    coalesce(sides.right_sum, 0) AS right_total
FROM {{ rules }} AS rule
LEFT JOIN sides ON sides.itemset = rule.itemset AND sides.antecedent = rule.antecedent

{% from "rules/across/macros.sql" import item_groups %}
-- The rules whose two sides share no group.
WITH {{ item_groups(itemsets.items, groups) }},

members AS (
    SELECT itemset_id, unnest(item_ids) AS item_id
    FROM {{ itemsets }}
    WHERE itemset_id IN (SELECT antecedent FROM {{ rules }} UNION ALL SELECT xor(itemset, antecedent) FROM {{ rules }})
),

side_groups AS (
    SELECT DISTINCT members.itemset_id, item_groups.group_id FROM members JOIN item_groups ON item_groups.item_id = members.item_id
),

sharing AS (
    SELECT DISTINCT rule.itemset, rule.antecedent, 1 AS is_sharing
    FROM {{ rules }} AS rule
    JOIN side_groups AS left_side ON left_side.itemset_id = rule.antecedent
    JOIN side_groups AS right_side
        ON right_side.itemset_id = xor(rule.itemset, rule.antecedent) AND right_side.group_id = left_side.group_id
)

SELECT rule.*
FROM {{ rules }} AS rule
LEFT JOIN sharing ON sharing.itemset = rule.itemset AND sharing.antecedent = rule.antecedent
WHERE coalesce(sharing.is_sharing, 0) = 0

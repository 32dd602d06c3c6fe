{% from "search/itemsets/macros.sql" import assembled %}
-- One row per right side of a rule, not yet counted.
WITH sides AS (
    SELECT min(rule.antecedent) AS antecedent, xor(rule.itemset, rule.antecedent) AS consequent
    FROM {{ rules }} AS rule
    GROUP BY xor(rule.itemset, rule.antecedent)
),

spread AS (
    SELECT sides.consequent, left_side.item_ids AS left_item_ids, unnest(whole.item_ids) AS item_id
    FROM sides
    JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = sides.antecedent
    JOIN {{ itemsets }} AS whole ON whole.itemset_id = xor(sides.antecedent, sides.consequent)
),

members AS (
    SELECT consequent, item_id FROM spread WHERE NOT list_contains(left_item_ids, item_id)
)

{{ assembled(["consequent"], itemsets.singles) }}

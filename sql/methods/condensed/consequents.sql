{% from "search/itemsets/macros.sql" import assembled %}
-- One row per right side of a rule, not yet counted.
WITH sides AS (
    SELECT min(rule.antecedent) AS antecedent, xor(rule.itemset, rule.antecedent) AS consequent
    FROM {{ rules }} AS rule
    GROUP BY xor(rule.itemset, rule.antecedent)
),

spread AS (
    SELECT sides.consequent, left_side.ranks AS left_ranks, unnest(whole.ranks) AS name_rank
    FROM sides
    JOIN {{ itemsets }} AS left_side ON left_side.node = sides.antecedent
    JOIN {{ itemsets }} AS whole ON whole.node = xor(sides.antecedent, sides.consequent)
),

members AS (
    SELECT consequent, name_rank FROM spread WHERE NOT list_contains(left_ranks, name_rank)
)

{{ assembled(["consequent"], itemsets.singles) }}

-- One row per test that a productive rule must pass: X against Y and, for each x in X, x against Y
-- among the transactions that hold the rest of X. That rest is `given`, and 0 in the first test.
WITH sides AS (
    SELECT
        rule.itemset,
        rule.antecedent,
        whole.size,
        left_side.item_ids,
        whole.support_count,
        left_side.support_count AS antecedent_count,
        right_side.support_count AS consequent_count,
        whole.transactions
    FROM {{ rules }} AS rule
    JOIN {{ itemsets }} AS whole ON whole.itemset_id = rule.itemset
    JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = rule.antecedent
    JOIN {{ itemsets }} AS right_side ON right_side.itemset_id = xor(rule.itemset, rule.antecedent)
),

members AS (
    SELECT itemset, antecedent, size, support_count, antecedent_count, unnest(item_ids) AS item_id
    FROM sides {{ engine.expect_many_rows }}
    WHERE sides.size > 2
)

SELECT itemset, antecedent, size, xor(itemset, itemset) AS given, support_count, antecedent_count, consequent_count, transactions
FROM sides
UNION ALL
SELECT
    member.itemset,
    member.antecedent,
    member.size,
    rest.itemset_id AS given,
    member.support_count,
    member.antecedent_count,
    simpler.support_count AS consequent_count,
    rest.support_count AS transactions
FROM members AS member
JOIN {{ itemsets }} AS simpler ON simpler.itemset_id = xor(member.itemset, {{ item_hash("member.item_id") }})
JOIN {{ itemsets }} AS rest ON rest.itemset_id = xor(member.antecedent, {{ item_hash("member.item_id") }})

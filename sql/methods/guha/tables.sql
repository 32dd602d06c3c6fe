{% set cedents = ["antecedent", "succedent", "condition"] %}
-- One row per hypothesis that reaches the base, with its four-fold table's totals. All of those are
-- counts of its subsets, among the rows that meet its condition.
WITH members AS (
    SELECT itemset_id, support_count, transactions, unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE size >= {{ shortest | sum }}
),

parted AS (
    SELECT
{% for cedent in cedents %}
        bit_xor(CASE WHEN literal.cedent = {{ loop.index0 }} THEN literal.itemset_id ELSE xor(literal.itemset_id, literal.itemset_id) END) AS {{ cedent }}_id,
{% endfor %}
        max(members.transactions) AS row_count,
        max(members.support_count) AS together
    FROM members
    JOIN {{ items }} AS literal ON literal.item_id = members.item_id
    GROUP BY members.itemset_id
    HAVING {% for least in shortest %}count(CASE WHEN literal.cedent = {{ loop.index0 }} THEN 1 END) >= {{ least }}{{ " AND " if not loop.last }}{% endfor %}

)

SELECT
    parted.antecedent_id,
    parted.succedent_id,
    parted.condition_id,
    parted.together AS support_count,
    left_side.support_count AS antecedent_count,
    right_side.support_count AS consequent_count,
    CAST(CASE WHEN parted.condition_id = 0 THEN parted.row_count ELSE given.support_count END AS BIGINT) AS transactions
FROM parted
JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = xor(parted.antecedent_id, parted.condition_id)
JOIN {{ itemsets }} AS right_side ON right_side.itemset_id = xor(parted.succedent_id, parted.condition_id)
LEFT JOIN {{ itemsets }} AS given ON given.itemset_id = parted.condition_id

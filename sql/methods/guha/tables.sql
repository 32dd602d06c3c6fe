{% set cedents = ["antecedent", "succedent", "condition"] %}
-- One row per hypothesis that reaches the base, with its four-fold table's totals. All of those are
-- counts of its subsets, among the rows that meet its condition.
WITH members AS (
    SELECT node, support_count, transactions, unnest(ranks) AS name_rank FROM {{ itemsets }} WHERE size >= {{ shortest | sum }}
),

parted AS (
    SELECT
{% for cedent in cedents %}
        bit_xor(CASE WHEN literal.cedent = {{ loop.index0 }} THEN literal.node ELSE xor(literal.node, literal.node) END) AS {{ cedent }}_node,
{% endfor %}
        max(members.transactions) AS row_count,
        max(members.support_count) AS together
    FROM members
    JOIN {{ items }} AS literal ON literal.name_rank = members.name_rank
    GROUP BY members.node
    HAVING {% for least in shortest %}count(CASE WHEN literal.cedent = {{ loop.index0 }} THEN 1 END) >= {{ least }}{{ " AND " if not loop.last }}{% endfor %}

)

SELECT
    parted.antecedent_node,
    parted.succedent_node,
    parted.condition_node,
    parted.together AS support_count,
    left_side.support_count AS antecedent_count,
    right_side.support_count AS consequent_count,
    CAST(CASE WHEN parted.condition_node = 0 THEN parted.row_count ELSE given.support_count END AS BIGINT) AS transactions
FROM parted
JOIN {{ itemsets }} AS left_side ON left_side.node = xor(parted.antecedent_node, parted.condition_node)
JOIN {{ itemsets }} AS right_side ON right_side.node = xor(parted.succedent_node, parted.condition_node)
LEFT JOIN {{ itemsets }} AS given ON given.node = parted.condition_node

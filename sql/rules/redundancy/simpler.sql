-- One row per rule with {{ size }} items on the left that is a result, or a simpler form of one.
WITH {% if longer %}
members AS (
    SELECT antecedent, consequent, unnest(item_ids) AS item_id FROM {{ longer }}
),
{% endif %}

sides AS (
    SELECT antecedent, xor(itemset, antecedent) AS consequent FROM {{ rules }} WHERE antecedent_size = {{ size }}
{% if longer %}
    UNION ALL
    SELECT xor(antecedent, {{ item_hash("item_id") }}) AS antecedent, consequent FROM members
{% endif %}
),

different AS (
    SELECT DISTINCT antecedent, consequent FROM sides
)

SELECT
    different.antecedent,
    different.consequent,
    left_side.item_ids,
    CAST(whole.support_count AS DOUBLE) / left_side.support_count AS confidence
FROM different
JOIN {{ itemsets }} AS whole ON whole.itemset_id = xor(different.antecedent, different.consequent)
JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = different.antecedent AND left_side.size = {{ size }}

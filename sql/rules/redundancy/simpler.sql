-- One row per rule with {{ size }} items on the left that is a result, or a simpler form of one.
WITH {% if longer %}
members AS (
    SELECT antecedent, consequent, unnest(ranks) AS name_rank FROM {{ longer }}
),
{% endif %}

sides AS (
    SELECT antecedent, xor(itemset, antecedent) AS consequent FROM {{ rules }} WHERE antecedent_size = {{ size }}
{% if longer %}
    UNION ALL
    SELECT xor(antecedent, {{ key("name_rank") }}) AS antecedent, consequent FROM members
{% endif %}
),

different AS (
    SELECT DISTINCT antecedent, consequent FROM sides
)

SELECT
    different.antecedent,
    different.consequent,
    left_side.ranks,
    CAST(whole.support_count AS DOUBLE) / left_side.support_count AS confidence
FROM different
JOIN {{ itemsets }} AS whole ON whole.node = xor(different.antecedent, different.consequent)
JOIN {{ itemsets }} AS left_side ON left_side.node = different.antecedent AND left_side.size = {{ size }}

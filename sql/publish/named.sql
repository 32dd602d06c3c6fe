{% set carried = ["node", "size", "support_count", "top_count"] + (["segment", "transactions"] if segments else []) %}
-- One row per frequent itemset, with its items' own values in place of their ranks.
{% if engine.indexes_arrays %}
SELECT
    {{ carried | join(", ") }},
    list_select((SELECT list(name ORDER BY name_rank ASC) FROM {{ items }}), ranks) AS items
FROM {{ itemsets }}
{% else %}
WITH members AS (
    SELECT {{ carried | join(", ") }}, unnest(ranks) AS name_rank FROM {{ itemsets }}
)

SELECT
    members.{{ carried | join(", members.") }},
    list(item.name ORDER BY item.name_rank ASC) AS items
FROM members
JOIN {{ items }} AS item ON item.name_rank = members.name_rank
GROUP BY members.{{ carried | join(", members.") }}
{% endif %}

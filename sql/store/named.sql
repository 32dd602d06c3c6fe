{% set columns = ["node", "support_count", "max_item_count", "segment", "transactions"] %}
-- One row per itemset, with its items' own values in place of their ranks.
{% if engine.indexes_arrays and not itemsets.salt %}
SELECT {{ columns | of("itemset") }}, list_select((SELECT list(name ORDER BY name_rank ASC) FROM {{ itemsets.items }}), ranks) AS items
FROM {{ itemsets }} AS itemset
{% else %}
WITH members AS (
    SELECT {{ columns | of("itemset") }}, unnest(ranks) AS name_rank FROM {{ itemsets }} AS itemset
)

SELECT {{ columns | of("members") }}, list(item.name ORDER BY item.name_rank ASC) AS items
FROM members
JOIN {{ itemsets.items }} AS item ON item.name_rank = members.name_rank
GROUP BY {{ columns | of("members") }}
{% endif %}

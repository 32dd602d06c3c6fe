{% set columns = ["itemset_id", "support_count", "max_item_count", "segment", "transactions"] %}
-- One row per itemset, with its items' own values in place of their ids.
{% if engine.indexes_arrays and not itemsets.salt %}
SELECT {{ columns | of("itemset") }}, list_select((SELECT list(name ORDER BY item_id ASC) FROM {{ itemsets.items }}), item_ids) AS items
FROM {{ itemsets }} AS itemset
{% else %}
WITH members AS (
    SELECT {{ columns | of("itemset") }}, unnest(item_ids) AS item_id FROM {{ itemsets }} AS itemset
)

SELECT {{ columns | of("members") }}, list(item.name ORDER BY item.item_id ASC) AS items
FROM members
JOIN {{ itemsets.items }} AS item ON item.item_id = members.item_id
GROUP BY {{ columns | of("members") }}
{% endif %}

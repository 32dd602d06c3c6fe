-- One row per itemset and subset that is one item smaller than {{ "the last ones" if larger else "itself" }}.
WITH members AS (
{% if larger %}
    SELECT larger.itemset, larger.itemset_size, part.itemset_id, unnest(part.item_ids) AS item_id
    FROM {{ larger }} AS larger
    JOIN {{ itemsets }} AS part ON part.itemset_id = larger.part
{% else %}
    SELECT part.itemset_id AS itemset, part.size AS itemset_size, part.itemset_id, unnest(part.item_ids) AS item_id
    FROM {{ itemsets }} AS part
{% endif %}
    WHERE part.size > 1 AND {{ is_among("part.itemset_id", among) }}
)

SELECT DISTINCT itemset, itemset_size, xor(itemset_id, {{ item_hash("item_id") }}) AS part FROM members

-- One row per pair within the listed itemsets, as level 2 would have it.
WITH members AS (
    SELECT itemset_id, unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE {{ is_among("itemset_id", listed) }}
),

used AS (
    SELECT DISTINCT one.item_id AS item_id_1, other.item_id AS item_id_2
    FROM members AS one
    JOIN members AS other ON other.itemset_id = one.itemset_id AND other.item_id > one.item_id
)

SELECT used.item_id_1, used.item_id_2, itemset.support_count, itemset.segment
FROM used
JOIN {{ itemsets }} AS itemset ON itemset.itemset_id = xor({{ item_hash("used.item_id_1") }}, {{ item_hash("used.item_id_2") }})

-- One row per item within the listed itemsets, as level 1 would have it.
WITH members AS (
    SELECT unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE {{ is_among("itemset_id", listed) }}
)

SELECT used.item_id AS item_id_1, itemset.support_count, itemset.segment, itemset.transactions
FROM (SELECT DISTINCT item_id FROM members) AS used
JOIN {{ itemsets }} AS itemset ON itemset.itemset_id = {{ item_hash("used.item_id") }}

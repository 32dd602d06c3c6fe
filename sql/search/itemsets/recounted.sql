-- One row per itemset, with its count, its items' counts and its segment's N in other transactions.
WITH members AS (
    SELECT itemset_id, unnest(item_ids) AS item_id FROM {{ itemsets }}
),

commonest AS (
    SELECT members.itemset_id, max(single.transaction_count) AS highest
    FROM members
    JOIN {{ counts }} AS single ON single.itemset_id = {{ item_hash("members.item_id") }}
    GROUP BY members.itemset_id
)

SELECT
    itemset.itemset_id, itemset.size, counts.transaction_count AS support_count,
    commonest.highest AS max_item_count, itemset.segment, thresholds.transactions, itemset.item_ids
FROM {{ itemsets }} AS itemset
JOIN commonest ON commonest.itemset_id = itemset.itemset_id
JOIN {{ counts }} AS counts ON counts.itemset_id = itemset.itemset_id
JOIN {{ thresholds }} AS thresholds ON thresholds.segment = itemset.segment AND thresholds.is_mined = 1

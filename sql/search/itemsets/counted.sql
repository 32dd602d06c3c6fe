-- One row per itemset, with the count that was found for it.
SELECT
    itemset.itemset_id, itemset.size, coalesce(counts.transaction_count, 0) AS support_count,
    itemset.max_item_count, itemset.segment, itemset.transactions, itemset.item_ids
FROM {{ itemsets }} AS itemset
LEFT JOIN {{ counts }} AS counts ON counts.itemset_id = itemset.itemset_id

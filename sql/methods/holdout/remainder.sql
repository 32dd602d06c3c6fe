-- One row per itemset, counted in the transactions that the search did not see.
SELECT
    whole.itemset_id,
    whole.size,
    whole.item_ids,
    whole.transactions - part.transactions AS transactions,
    whole.support_count - part.support_count AS support_count
FROM {{ whole }} AS whole
JOIN {{ part }} AS part ON part.itemset_id = whole.itemset_id

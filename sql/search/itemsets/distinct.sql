-- One row per different itemset among these.
WITH copies AS (
    SELECT itemset.*, row_number() OVER (PARTITION BY itemset_id, second_hash ORDER BY itemset_id ASC) AS copy_number
    FROM {{ others }} AS itemset
)

SELECT itemset_id, size, {{ "support_count" if is_counted else "CAST(0 AS BIGINT) AS support_count" }}, max_item_count, segment, transactions, item_ids
FROM copies
WHERE copy_number = 1

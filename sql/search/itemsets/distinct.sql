-- One row per different itemset among these.
WITH copies AS (
    SELECT itemset.*, row_number() OVER (PARTITION BY node, second_key ORDER BY node ASC) AS copy_number
    FROM {{ others }} AS itemset
)

SELECT node, size, {{ "support_count" if is_counted else "CAST(0 AS BIGINT) AS support_count" }}, max_item_count, segment, transactions, ranks
FROM copies
WHERE copy_number = 1

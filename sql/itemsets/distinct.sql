{% from "itemsets/macros.sql" import columns %}
-- One row per different itemset among these.
WITH copies AS (
    SELECT itemset.*, row_number() OVER (PARTITION BY node, second_key ORDER BY node ASC) AS copy_number
    FROM {{ assembled }} AS itemset
)

SELECT {{ columns("copies", segments, none if is_counted else "CAST(0 AS BIGINT)") }}
FROM copies
WHERE copy_number = 1

-- One row per side of a rule that any transaction holds.
SELECT side.itemset_id, counts.transaction_count FROM {{ sides }} AS side JOIN {{ counts }} AS counts ON counts.itemset_id = side.first_id

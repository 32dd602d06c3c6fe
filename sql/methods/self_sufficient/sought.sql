-- One row per itemset in question, and per subset of one.
SELECT itemset_id, item_ids
FROM {{ itemsets }}
WHERE itemset_id IN (SELECT itemset FROM {{ parts }} UNION ALL SELECT part FROM {{ parts }})

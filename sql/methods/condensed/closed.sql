-- One row per closed set.
SELECT DISTINCT itemset_id FROM {{ closures }}

-- One row per itemset whose count in each band a test needs, some of them repeated.
SELECT antecedent AS itemset_id FROM {{ tests }}
UNION ALL
SELECT xor(xor(itemset, antecedent), given) AS itemset_id FROM {{ tests }}
UNION ALL
SELECT given AS itemset_id FROM {{ tests }} WHERE given <> 0

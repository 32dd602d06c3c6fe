-- One row per sought itemset and word of the transactions that hold it.
SELECT whole AS itemset_id, word, bits FROM {{ covers }} WHERE whole IS NOT NULL

-- One row per generator to list. An item that is in every transaction has the count of the empty set.
SELECT itemset_id FROM {{ itemsets }} WHERE support_count < transactions

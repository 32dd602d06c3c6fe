-- One row per itemset that is wanted.
SELECT itemset_id, size, item_ids FROM {{ itemsets }} WHERE {{ is_among("itemset_id", wanted) }}

-- One row per itemset that some rule splits.
SELECT itemset_id, item_ids FROM {{ itemsets }} WHERE itemset_id IN (SELECT itemset FROM {{ rules }})

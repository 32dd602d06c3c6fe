-- One row per rule, with the itemset that it splits.
SELECT itemset AS itemset_id FROM {{ rules }}

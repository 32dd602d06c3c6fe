-- One row per different itemset among the rules' sides.
SELECT * FROM {{ sides }} WHERE itemset_id = first_id

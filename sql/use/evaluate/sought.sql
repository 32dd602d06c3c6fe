-- One row per different itemset among the rules' sides.
SELECT * FROM {{ sides }} WHERE node = first_node

-- One row per generator of a level, with its second hash.
WITH members AS (
    SELECT itemset_id, unnest({{ item_ids(level) }}) AS item_id FROM {{ level }}
)

SELECT level.*, own.second_hash
FROM {{ level }} AS level
JOIN (SELECT itemset_id, bit_xor({{ second_hash("item_id") }}) AS second_hash FROM members GROUP BY itemset_id) AS own
    ON own.itemset_id = level.itemset_id

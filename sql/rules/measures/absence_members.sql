-- One row per itemset and item, with the item's place in it and its support.
WITH members AS (
    SELECT itemset_id, size, unnest(item_ids) AS item_id FROM {{ itemsets }}
)

SELECT
    members.itemset_id,
    members.size,
    xor(members.itemset_id, single.itemset_id) AS rest,
    row_number() OVER (PARTITION BY members.itemset_id ORDER BY members.item_id ASC) AS place,
    single.support_count AS item_count,
    single.transactions AS n
FROM members
JOIN (SELECT * FROM {{ itemsets }} WHERE size = 1) AS single ON single.itemset_id = {{ item_hash("members.item_id") }}

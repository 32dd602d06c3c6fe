-- One row per itemset and item, with the item's place in it and its support.
WITH members AS (
    SELECT node, size, unnest(ranks) AS name_rank FROM {{ itemsets }}
)

SELECT
    members.node,
    members.size,
    xor(members.node, single.node) AS rest,
    row_number() OVER (PARTITION BY members.node ORDER BY members.name_rank ASC) AS place,
    single.support_count AS item_count,
    single.transactions AS n
FROM members
JOIN (SELECT * FROM {{ itemsets }} WHERE size = 1) AS single ON single.node = {{ key("members.name_rank") }}

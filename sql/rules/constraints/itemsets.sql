-- One row per itemset of which {{ "some item" if option == "require" else "every item" }} is in {{ option }}.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ itemsets }} WHERE {{ is_among("node", among) }}
)

SELECT members.node
FROM members
JOIN {{ itemsets.items }} AS item ON item.name_rank = members.name_rank
JOIN {{ constraints }} AS named ON named.name = item.name
GROUP BY members.node
HAVING {{ "max" if option == "require" else "min" }}(named.in_{{ option }}) = 1

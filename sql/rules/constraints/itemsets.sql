-- One row per itemset of which {{ "some item" if option == "require" else "every item" }} is in {{ option }}.
WITH members AS (
    SELECT itemset_id, unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE {{ is_among("itemset_id", among) }}
)

SELECT members.itemset_id
FROM members
JOIN {{ itemsets.items }} AS item ON item.item_id = members.item_id
JOIN {{ constraints }} AS named ON named.name = item.name
GROUP BY members.itemset_id
HAVING {{ "max" if option == "require" else "min" }}(named.in_{{ option }}) = 1

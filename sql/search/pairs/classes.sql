{% import "search/pairs/cells.sql" as cells %}
-- One row per frequent pair that has a sibling. The pairs that share a first item are a class.
WITH classes AS (
    SELECT parent, max(item) AS last_partner
    FROM {{ pairs }}
    GROUP BY parent
    HAVING count(*) > 1
)

SELECT
    pair.itemset_id,
    pair.parent,
    pair.item,
    pair.mask_bit,
    first_item.item AS first_item,
    classes.last_partner,
    {{ cells.row_start("first_item.item") }} + pair.item AS cell
FROM {{ pairs }} AS pair
JOIN classes ON classes.parent = pair.parent
JOIN {{ items }} AS first_item ON first_item.itemset_id = pair.parent

-- One row per itemset that is sought, with its items from the rarest on.
WITH members AS (
    SELECT itemset_id, unnest(item_ids) AS item_id FROM {{ sought }}
),

ordered AS (
    SELECT
        members.itemset_id,
        item.item,
        row_number() OVER (PARTITION BY members.itemset_id ORDER BY item.item DESC) AS depth
    FROM members
    JOIN {{ items }} AS item ON item.item_id = members.item_id
)

SELECT
{% for depth in range(1, longest + 1) %}
    max(CASE WHEN depth = {{ depth }} THEN item ELSE -1 END) AS item_{{ depth }},
{% endfor %}
    max(depth) AS path_length,
    itemset_id
FROM ordered
GROUP BY itemset_id

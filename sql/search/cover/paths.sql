-- One row per itemset that is sought, with its items from the rarest on.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ sought }}
),

ordered AS (
    SELECT
        members.node,
        item.item,
        row_number() OVER (PARTITION BY members.node ORDER BY item.item DESC) AS depth
    FROM members
    JOIN {{ items }} AS item ON item.name_rank = members.name_rank
)

SELECT
{% for depth in range(1, longest + 1) %}
    max(CASE WHEN depth = {{ depth }} THEN item ELSE -1 END) AS item_{{ depth }},
{% endfor %}
    max(depth) AS path_length,
    node
FROM ordered
GROUP BY node

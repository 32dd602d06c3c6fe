-- One row per itemset of which {{ "some item" if role == "require" else "every item" }} is in {{ role }}.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank
    FROM {{ itemsets }}
{% if among %}
    WHERE node IN (SELECT node FROM {{ among }})
{% endif %}
),

ranked AS (
    SELECT item.name_rank, role.in_{{ role }} AS is_in
    FROM {{ items }} AS item
    JOIN {{ roles }} AS role ON role.name = item.name
)

SELECT members.node
FROM members
JOIN ranked ON ranked.name_rank = members.name_rank
GROUP BY members.node
HAVING {{ "max" if role == "require" else "min" }}(ranked.is_in) = 1

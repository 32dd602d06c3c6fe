-- One row: how many items lack a group at a level to be mined, and how many have any group.
WITH items AS (
    SELECT
        CASE WHEN {% for depth in depths if depth %}count(name_{{ depth }}) = 0 OR {% endfor %}false THEN 1 END AS lacks,
        CASE WHEN {% for depth in range(1, height) %}count(name_{{ depth }}) > 0 OR {% endfor %}false THEN 1 END AS has_any
    FROM {{ lineage }}
    GROUP BY code
)

SELECT count(*) AS item_count, count(lacks) AS ungrouped, count(has_any) AS grouped FROM items

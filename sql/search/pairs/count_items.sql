-- An item's count is the number of baskets that list it.
WITH held AS (
    SELECT weight, unnest(items) AS item FROM {{ baskets }}
)

SELECT item, {{ counted(lines) }} AS support_count
FROM held
GROUP BY item
HAVING {{ counted(lines) }} >= {{ min_count }}

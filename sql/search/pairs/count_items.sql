{% from "encode/macros.sql" import counted %}
WITH held AS (
    SELECT {{ "weight, " if lines.is_weighted }}unnest(items) AS item FROM {{ baskets }}
)

SELECT item, {{ counted(lines) }} AS support_count
FROM held
GROUP BY item
HAVING {{ counted(lines) }} >= {{ min_count }}

{% from "search/itemsets/macros.sql" import assembled %}
-- One row per generator of size {{ level.size }}, with its closure: itself, and the items that all
-- of its transactions hold.{{ " Only those that no other item is frequent with." if only_maximal }}
WITH wanted AS (
    SELECT level.node, level.support_count, {{ ranks(level) }} AS own_ranks
    FROM {{ level }} AS level
{% if only_maximal and extensions %}
    LEFT JOIN (
        SELECT DISTINCT node, 1 AS grows FROM {{ extensions }} WHERE wider_count < support_count
    ) AS wider ON wider.node = level.node
    WHERE coalesce(wider.grows, 0) = 0
{% endif %}
),

members AS (
    SELECT node AS generator, support_count, unnest(own_ranks) AS name_rank FROM wanted
{% if extensions %}
    UNION ALL
    SELECT wanted.node AS generator, wanted.support_count, extension.added_rank AS name_rank
    FROM {{ extensions }} AS extension
    JOIN wanted ON wanted.node = extension.node
    WHERE extension.wider_count = extension.support_count
{% endif %}
),

closures AS (
    {{ assembled(["generator", "support_count"], singles) }}
)

SELECT closures.*, {{ level.size }} AS generator_size
FROM closures
{% if max_length %}
WHERE closures.size <= {{ max_length }}
{% endif %}

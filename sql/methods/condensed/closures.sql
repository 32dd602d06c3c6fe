{% from "search/itemsets/macros.sql" import assembled %}
-- One row per generator of size {{ level.size }}, with its closure: itself, and the items that all
-- of its transactions hold.{{ " Only those that no other item is frequent with." if only_maximal }}
WITH wanted AS (
    SELECT level.itemset_id, level.support_count, {{ item_ids(level) }} AS own_item_ids
    FROM {{ level }} AS level
{% if only_maximal and extensions %}
    LEFT JOIN (
        SELECT DISTINCT itemset_id, 1 AS grows FROM {{ extensions }} WHERE wider_count < support_count
    ) AS wider ON wider.itemset_id = level.itemset_id
    WHERE coalesce(wider.grows, 0) = 0
{% endif %}
),

members AS (
    SELECT itemset_id AS generator, support_count, unnest(own_item_ids) AS item_id FROM wanted
{% if extensions %}
    UNION ALL
    SELECT wanted.itemset_id AS generator, wanted.support_count, extension.added_item_id AS item_id
    FROM {{ extensions }} AS extension
    JOIN wanted ON wanted.itemset_id = extension.itemset_id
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

{% set least = "min_count" if lines.is_segmented else min_count %}
-- One row per basket width. `reach` is how many times over its baskets could make a pair frequent.
SELECT
    array_length(items) AS width,
    count(*) AS baskets,
    sum(least(CAST({{ "weight" if lines.is_weighted else 1 }} AS DOUBLE) / {{ least }}, 1)) AS reach,
    count(CASE WHEN {{ "weight" if lines.is_weighted else 1 }} >= {{ least }} THEN 1 END) AS frequent_alone
FROM {{ baskets }}
GROUP BY array_length(items)

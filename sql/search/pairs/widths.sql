-- One row per basket width, with how many times over its baskets could make a pair frequent.
SELECT
    array_length(items) AS width,
    count(*) AS baskets,
    sum(least(CAST(weight AS DOUBLE) / min_count, 1)) AS thresholds_met,
    count(CASE WHEN weight >= min_count THEN 1 END) AS frequent_alone
FROM {{ baskets }}
GROUP BY array_length(items)

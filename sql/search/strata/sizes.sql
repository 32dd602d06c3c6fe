{% from "search/strata/macros.sql" import band_of, bands_per_segment, is_sized %}
{% set size = "count(CASE WHEN %s THEN 1 END)" % is_sized("name", prefix) if has_sizes else 1 %}
-- One row per transaction. Its stratum is its segment and its band of sizes.
WITH items AS (
    SELECT transaction_id, {{ "name, " if has_sizes }}max(line.segment) AS own_segment, max(line.weight) AS own_weight
    FROM {{ lines }} AS line
    WHERE transaction_id IS NOT NULL AND line.weight > 0
{% if among %}
        AND transaction_id IN (SELECT transaction_id FROM {{ among }})
{% endif %}
    GROUP BY transaction_id{{ ", name" if has_sizes }}
)

SELECT
    transaction_id,
    max(own_segment) AS segment,
    max(own_weight) AS weight,
    {{ size }} AS size,
    CAST(max(own_segment) AS BIGINT) * {{ bands_per_segment }} + {{ band_of(size) if has_sizes else bands_per_segment - 1 }} AS stratum
FROM items
GROUP BY transaction_id

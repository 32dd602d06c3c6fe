{% from "search/strata/macros.sql" import band_of, bands_per_segment, is_sized %}
{% set size = "count(CASE WHEN %s THEN 1 END)" % is_sized("name", prefix) if has_sizes else 1 %}
{% set identity = lines.columns | select("in", ["transaction_id", "segment", "weight"] + ["name"] * has_sizes) | list %}
{% set segment = "max(items.segment)" if lines.is_segmented else "CAST(0 AS INTEGER)" %}
-- One row per transaction. Its stratum is its segment and its band of sizes.
WITH items AS (
    SELECT {{ identity | of("line") }}
    FROM {{ lines }} AS line
    WHERE transaction_id IS NOT NULL AND line.weight > 0
{% if among %}
        AND transaction_id IN (SELECT transaction_id FROM {{ among }})
{% endif %}
    GROUP BY {{ identity | of("line") }}
)

SELECT
    transaction_id,
    {{ segment }} AS segment,
    {{ "max(items.weight)" if lines.is_weighted else "CAST(1 AS BIGINT)" }} AS weight,
    {{ size }} AS size,
    CAST({{ segment }} AS BIGINT) * {{ bands_per_segment }} + {{ band_of(size) if has_sizes else bands_per_segment - 1 }} AS stratum
FROM items
GROUP BY transaction_id

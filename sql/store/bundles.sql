{% from "store/macros.sql" import segment_columns, with_segments %}
-- One row per group of items that are bought together.
SELECT
    own.bundle,
    own.items,
    CAST(array_length(own.items) AS INTEGER) AS size,
    own.support_count,
    own.excess_count{{ segment_columns(by) }}
FROM {{ tables.bundles }} AS own
{{ with_segments(by, segments, "own") }}

{% from "publish/macros.sql" import segment_columns %}
-- One row per segment.
SELECT
    segments.transactions,
    segments.min_count,
    CAST(CASE WHEN segments.is_mined = 1 THEN 'mined' ELSE 'skipped' END AS TEXT) AS status{{ segment_columns(by) }}
FROM {{ segments }} AS segments

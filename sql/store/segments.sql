{% from "store/macros.sql" import segment_columns, with_segments %}
-- One row per segment.
SELECT
    thresholds.transactions,
    thresholds.min_count,
    CAST(CASE WHEN thresholds.is_mined = 1 THEN 'mined' ELSE 'skipped' END AS TEXT) AS status{{ segment_columns(by) }}
{%- if has_context %},
    segments.mean AS context_value,
    abs(segments.context_delta) AS delta
{%- endif %}

FROM {{ itemsets.thresholds }} AS thresholds
{{ with_segments(by, segments, "thresholds") }}

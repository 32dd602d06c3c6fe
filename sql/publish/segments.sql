{% from "publish/macros.sql" import segment_columns %}
-- One row per segment.
SELECT
    segments.transactions,
    segments.min_count,
    CAST(CASE WHEN segments.is_mined = 1 THEN 'mined' ELSE 'skipped' END AS TEXT) AS status{{ segment_columns(by) }}
{%- if has_context %},
    segments.mean AS context_value,
    abs(segments.shift) AS delta
{%- endif %}

FROM {{ segments }} AS segments

{% from "publish/macros.sql" import segment_columns, with_segments %}
-- One row per frequent item.
SELECT
    known.name AS item,
    level.support_count,
    CAST(level.support_count AS DOUBLE) / level.parent_count AS support
    {{- segment_columns(by) }}{{ ", labels.code" if labels }}
FROM {{ levels[0] }} AS level
JOIN {{ items }} AS known ON known.name_rank = level.rank_1
{% if labels %}
JOIN {{ labels }} AS labels ON labels.shown = known.name
{% endif %}
{{ with_segments(segments, "level") }}

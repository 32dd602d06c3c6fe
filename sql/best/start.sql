{% set n = "segments.transactions" if segments else transactions %}
-- One row per segment that is mined: the floor that is known from the start, and the first count to
-- try. That leaves about {{ items }} items.
WITH ranked AS (
    SELECT parent, line_count, row_number() OVER (PARTITION BY parent ORDER BY line_count DESC) AS place
    FROM {{ line_counts }}
),

trials AS (
    SELECT parent AS segment, min(line_count) AS trial FROM ranked WHERE place <= {{ items }} GROUP BY parent
)

SELECT
    trials.segment,
    trials.trial,
    CAST(greatest({{ "segments.min_count" if segments else min_count }}, CASE
{% for size, count in least_counts.items() %}
        WHEN {{ n }} >= {{ size }} THEN {{ count }}
{% endfor %}
        ELSE {{ n }} + 1
    END) AS BIGINT) AS floor_count,
    CAST(0 AS BIGINT) AS longer_count,
    0e0 AS least_leverage
FROM trials
{% if segments %}
JOIN {{ segments }} AS segments ON segments.segment = trials.segment AND segments.is_mined = 1
{% endif %}

-- One row per segment that is mined: the floor that is known from the start, and the first count to
-- try. That leaves about {{ items }} items.
WITH ranked AS (
    SELECT segment, line_count, row_number() OVER (PARTITION BY segment ORDER BY line_count DESC) AS place
    FROM {{ line_counts }}
),

trials AS (
    SELECT segment, min(line_count) AS trial FROM ranked WHERE place <= {{ items }} GROUP BY segment
)

SELECT
    trials.segment,
    trials.trial,
    CAST(greatest(thresholds.min_count, CASE
{% for size, count in least_counts.items() %}
        WHEN thresholds.transactions >= {{ size }} THEN {{ count }}
{% endfor %}
        ELSE thresholds.transactions + 1
    END) AS BIGINT) AS floor_count,
    CAST(0 AS BIGINT) AS longer_count,
    0e0 AS least_leverage
FROM trials
JOIN {{ thresholds }} AS thresholds ON thresholds.segment = trials.segment AND thresholds.is_mined = 1

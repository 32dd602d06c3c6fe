-- The {{ most }} smallest segments that are mined, and some counts of them all.
WITH counted AS (
    SELECT
        segments.*,
        count(CASE WHEN is_mined = 0 THEN 1 END) OVER () AS skipped,
        count(CASE WHEN is_mined = 1 AND min_count = 1 THEN 1 END) OVER () AS at_one,
        max(min_count) OVER () AS highest_threshold
    FROM {{ thresholds }} AS segments
)

SELECT * FROM counted ORDER BY is_mined DESC, transactions ASC, segment ASC LIMIT {{ most }}

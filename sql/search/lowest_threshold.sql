-- One row: the lowest threshold of a segment that is mined or, if none is, of any.
SELECT coalesce(min(CASE WHEN is_mined = 1 THEN min_count END), min(min_count)) AS lowest
FROM {{ thresholds }} AS thresholds

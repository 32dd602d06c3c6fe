-- One row: how many different items there are, frequent or not, and how many segments are mined.
WITH names AS (
    SELECT name FROM {{ line_counts }} GROUP BY name
)

SELECT count(*) AS item_count, (SELECT sum(is_mined) FROM {{ thresholds }} AS thresholds) AS segment_count
FROM names

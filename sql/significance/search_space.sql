-- One row: how many different items there are, frequent or not, and how many segments are mined.
WITH names AS (
    SELECT name FROM {{ line_counts }} GROUP BY name
)

SELECT
    count(*) AS item_count,
    {{ "(SELECT count(*) FROM %s WHERE is_mined = 1)" % segments if segments else 1 }} AS segment_count
FROM names

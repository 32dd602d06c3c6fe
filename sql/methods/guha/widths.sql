-- One row per column that has any category.
SELECT
    column_number,
    count(*) AS categories,
    sum(row_count) AS filled,
    count(CASE WHEN given_place = 0 THEN 1 END) AS unordered,
    min(CASE WHEN given_place = 0 THEN category END) AS example
FROM {{ categories }}
GROUP BY column_number

{% set is_other = "amount IS NULL AND word NOT IN ('%s')" % known_words | join("', '") %}
-- One row per column that has any value.
SELECT
    column_number,
    count(*) AS distinct_values,
    sum(cell_count) AS cells,
    count(amount) AS numbers,
    count(CASE WHEN {{ is_other }} THEN 1 END) AS others,
    min(CASE WHEN {{ is_other }} THEN spelling END) AS other,
    min(amount) AS lowest,
    max(amount) AS highest
FROM {{ values }}
GROUP BY column_number

-- A table's columns, with no rows.
SELECT * FROM {{ table }} LIMIT 0

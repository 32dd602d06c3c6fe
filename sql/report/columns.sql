-- No rows: only the names of the table's columns.
SELECT *
FROM {{ table }}
LIMIT 0

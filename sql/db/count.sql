-- One row: the size of a table or a subquery.
SELECT count(*) AS row_count FROM {{ table }} AS counted

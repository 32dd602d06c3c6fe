-- One row: the size of a SELECT that is already in the engine's dialect.
SELECT count(*) AS row_count
FROM ({{ rows }}) AS counted

-- One row if the transactions hold too many pairs, and otherwise none.
WITH widths AS (
    SELECT count(*) AS width FROM {{ held }} GROUP BY transaction_id
),

totals AS (
    SELECT max(width) AS widest, sum(CAST(width AS DOUBLE) * (width - 1) / 2) AS occurrences FROM widths
)

SELECT 'sqlmine: too many pairs. Set max_transaction_size.' AS problem, widest, occurrences FROM totals WHERE occurrences > {{ most }}

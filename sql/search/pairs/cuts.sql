-- One row per cut between two chunks of the transactions. Any ids would be right, and those from a
-- sample make chunks of about equal size.
WITH sampled AS (
    SELECT transaction_id, ntile({{ chunks }}) OVER (ORDER BY transaction_id ASC) AS chunk
    FROM {{ lines }} AS line
    WHERE transaction_id IS NOT NULL AND hash(transaction_id) % {{ one_in }} = 0
)

SELECT chunk - 1 AS cut, min(transaction_id) AS transaction_id
FROM sampled
WHERE chunk > 1
GROUP BY chunk

-- One row per transaction that holds more than max_transaction_size distinct items.
WITH items AS (
    SELECT transaction_id, name
    FROM {{ lines }} AS line
    WHERE transaction_id IS NOT NULL
    GROUP BY transaction_id, name
)

SELECT transaction_id, 1 AS is_left_out
FROM items
GROUP BY transaction_id
HAVING count(name) > {{ max_size }}

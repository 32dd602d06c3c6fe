-- One row per transaction and customer that its rows name, with a number for that customer.
{% if visitor %}
SELECT id AS transaction_id, dense_rank() OVER (ORDER BY {{ visitor | ascending }}) AS customer_id
FROM {{ source.numbered }}
{% else %}
WITH named AS (
    SELECT transaction_id, customer
    FROM {{ source.rows }} AS line
    WHERE transaction_id IS NOT NULL AND customer IS NOT NULL
    GROUP BY transaction_id, customer
)

SELECT transaction_id, dense_rank() OVER (ORDER BY customer ASC) AS customer_id FROM named
{% endif %}

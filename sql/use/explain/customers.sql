{% from "use/explain/macros.sql" import holds %}
-- One row: the customers for whom a rule holds, and the most transactions that one of them gives.
WITH owned AS (
    SELECT
        coalesce(known.customer_id, 0) AS owner_id,
        CASE WHEN coalesce(known.customer_id, 0) = 0 THEN row_number() OVER () ELSE 0 END AS stranger_id,
        pattern.transaction_weight
    FROM {{ patterns }} AS pattern
    LEFT JOIN {{ customers }} AS known ON known.transaction_id = pattern.own_id
    WHERE transaction_weight > 0 AND {{ holds(0, width) }}
),

shares AS (
    SELECT sum(transaction_weight) AS held FROM owned GROUP BY owner_id, stranger_id
)

SELECT count(*) AS customers, coalesce(max(held), 0) AS largest FROM shares

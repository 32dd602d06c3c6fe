-- At most one row: a transaction that has more than one customer.
WITH shared AS (
    SELECT transaction_id FROM {{ customers }} GROUP BY transaction_id HAVING count(*) > 1
)

SELECT
    'sqlmine: more than one customer in transaction ' || CAST(shared.transaction_id AS TEXT) AS problem,
{% if keys %}
    {{ keys | of("known") }}
FROM shared
JOIN {{ source.numbered }} AS known ON known.id = shared.transaction_id
{% else %}
    shared.transaction_id
FROM shared
{% endif %}
LIMIT 1

-- The lines that are left in view.
SELECT {{ (["transaction_id"] + by) | of("line") }}, line.{{ name }} AS name
FROM {{ marked }} AS line
WHERE line.is_hidden = 0
